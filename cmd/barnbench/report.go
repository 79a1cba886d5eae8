package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

// figure is one measure of barnmud, beside what it is compared with.
type figure struct {
	Measure   string    `json:"measure"`
	Transport transport `json:"door"`
	Unit      string    `json:"unit"`
	Value     float64   `json:"barnmud"`
	// Least and Most are the lowest and highest Value of the runs.
	Least float64 `json:"least"`
	Most  float64 `json:"most"`
	Basis float64 `json:"basis"`
	// Against names the basis.
	Against string  `json:"against"`
	Ratio   float64 `json:"ratio"`
	// One of AtMost and AtLeast is the target for the ratio, if there is one.
	AtMost  float64 `json:"at_most,omitempty"`
	AtLeast float64 `json:"at_least,omitempty"`
	Met     bool    `json:"met"`
}

// results holds every run's figures, grouped by measure and transport.
type results [][]figure

func (r *results) add(f figure) {
	i := slices.IndexFunc(*r, func(runs []figure) bool { return runs[0].Measure == f.Measure && runs[0].Transport == f.Transport })
	if i < 0 {
		i, *r = len(*r), append(*r, nil)
	}
	(*r)[i] = append((*r)[i], f)
}

func medianOf(runs []figure) figure {
	var values, bases []float64
	for _, run := range runs {
		values, bases = append(values, run.Value), append(bases, run.Basis)
	}
	f := runs[0]
	f.Least, f.Most = slices.Min(values), slices.Max(values)
	if f.Value, f.Basis = quantile(values, 0.5), quantile(bases, 0.5); f.Basis > 0 {
		f.Ratio = f.Value / f.Basis
	}
	f.Met = f.Basis > 0 && f.Ratio >= f.AtLeast && (f.AtMost == 0 || f.Ratio <= f.AtMost)
	return f
}

func (r results) print(out io.Writer, asJSON bool) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if !asJSON {
		fmt.Fprintln(table, "MEASURE\tDOOR\tBARNMUD\tRANGE\tAGAINST\t\tRATIO\tTARGET")
	}
	for _, runs := range r {
		f := medianOf(runs)
		if asJSON {
			if err := json.NewEncoder(out).Encode(f); err != nil {
				return err
			}
			continue
		}
		fmt.Fprintf(table, "%s\t%s\t%s %s\t%s to %s\t%s\t%s\t%.2f\t%s\n",
			f.Measure, f.Transport, rounded(f.Value), f.Unit, rounded(f.Least), rounded(f.Most), rounded(f.Basis), f.Against, f.Ratio, f.target())
	}
	return table.Flush()
}

func (f figure) target() string {
	verdict := "met"
	if !f.Met {
		verdict = "MISSED"
	}
	switch {
	case f.AtMost != 0:
		return fmt.Sprintf("at most %g: %s", f.AtMost, verdict)
	case f.AtLeast != 0:
		return fmt.Sprintf("at least %g: %s", f.AtLeast, verdict)
	}
	return "-"
}

func rounded(n float64) string {
	if n >= 100 {
		return fmt.Sprintf("%.0f", n)
	}
	return fmt.Sprintf("%.3g", n)
}

// quantile sorts the samples. It returns 0 if there are none.
func quantile[T float64 | time.Duration](samples []T, q float64) T {
	if len(samples) == 0 {
		return 0
	}
	slices.Sort(samples)
	return samples[min(int(q*float64(len(samples))), len(samples)-1)]
}

func millis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

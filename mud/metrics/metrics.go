// Package metrics serves a running server's figures to Prometheus, with a
// health check and Go's profiler. Any goroutine may call it.
package metrics

import (
	"fmt"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"barnmud/mud"
	"barnmud/store"
	"barnmud/world/limit"
)

// Metrics is a mud.Observer.
type Metrics struct {
	registry          *prometheus.Registry
	commands, commits prometheus.Histogram
	drops             prometheus.Counter
}

// New returns metrics that have seen nothing.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	latency := func(name, help string) prometheus.Histogram {
		return promauto.With(registry).NewHistogram(prometheus.HistogramOpts{
			Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.0001, 2, 16),
		})
	}
	return &Metrics{
		registry: registry,
		commands: latency("barnmud_command_seconds", "Time from taking a command to the start of its answer."),
		commits:  latency("barnmud_commit_seconds", "Time to commit one transaction."),
		drops: promauto.With(registry).NewCounter(prometheus.CounterOpts{
			Name: "barnmud_drops_total", Help: "Clients dropped because they stopped reading.",
		}),
	}
}

// Command implements mud.Observer.
func (m *Metrics) Command(took time.Duration) { m.commands.Observe(took.Seconds()) }

// Commit implements mud.Observer.
func (m *Metrics) Commit(took time.Duration) { m.commits.Observe(took.Seconds()) }

// Drop implements mud.Observer.
func (m *Metrics) Drop() { m.drops.Inc() }

// Serve answers HTTP until the listener is closed.
func (m *Metrics) Serve(listener net.Listener, server *mud.Server, db *store.Store) error {
	gauge := func(name, help string, value func() float64) {
		promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value)
	}
	gauge("barnmud_players", "Players online.", func() float64 { return float64(server.Online()) })
	gauge("barnmud_store_bytes", "Size of the store.", func() float64 { return float64(db.Size()) })
	reports := func() (all, open int) {
		_ = db.View(func(v store.View) error { // a store that is closed has none
			all, open = v.CountReports()
			return nil
		})
		return all, open
	}
	promauto.With(m.registry).NewCounterFunc(prometheus.CounterOpts{Name: "barnmud_reports_total", Help: "Reports that players have sent."}, func() float64 {
		all, _ := reports()
		return float64(all)
	})
	gauge("barnmud_reports_open", "Reports that nobody has closed.", func() float64 {
		_, open := reports()
		return float64(open)
	})

	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		// This goes through the world goroutine and the committer.
		if err := server.SaveAll(); err != nil {
			http.Error(w, "stopping", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	routes.HandleFunc("/debug/pprof/", pprof.Index)
	routes.HandleFunc("/debug/pprof/profile", pprof.Profile)
	routes.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	routes.HandleFunc("/debug/pprof/trace", pprof.Trace)
	web := &http.Server{Handler: routes, ReadHeaderTimeout: limit.Handshake, IdleTimeout: limit.Login}
	defer func() { _ = web.Close() }() // it only repeats that the listener is closed
	return web.Serve(listener)
}

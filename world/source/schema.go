package source

import (
	"embed"
	"io/fs"
)

//go:embed schema/*.json
var schemaFiles embed.FS

// Schema holds JSON Schemas for editors: adventure.json, area.json, world.json, shop.json,
// errands.json and socials.json. They give each key in its usual spelling, where the loader forgives
// others. Sub fails only for a malformed path.
var Schema, _ = fs.Sub(schemaFiles, "schema")

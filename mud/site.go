package mud

import "barnmud/world"

// GoPublic has the world give the server's public address. It is called before Run.
func (s *Server) GoPublic(site world.Site) {
	s.site = site
	s.loop.world.UseSite(site)
}

// PublicSite is empty if the server has no public name.
func (s *Server) PublicSite() world.Site { return s.site }

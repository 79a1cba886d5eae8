package session

// Site is how the public reaches a server. Each part is empty if it is not known.
type Site struct {
	// Name is the public host name.
	Name string
	// Contact is where to write to the server's admins.
	Contact string
	// Web is the page's absolute URL, which ends with a slash.
	Web string
	// IsPublic says that the host has named the server. Otherwise Web is a guess, such as localhost, and not one to pass on.
	IsPublic bool
}

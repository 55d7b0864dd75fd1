"""The sockets of a seat and of a watcher: what each may say, and what it is sent."""

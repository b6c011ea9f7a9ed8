"""What people say, one module for each language. There is no logic here: see `vocabulary` for the shape."""

"""The English words of the resolver: times, asks, and the little words around them."""

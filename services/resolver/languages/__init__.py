"""Every word that is read, a folder for each language."""

"""The release. The build reads it from here, so a checkout knows it without being installed."""

VERSION = "2.0.0"

"""All reading with no model: from text to operations, or to a proposal."""

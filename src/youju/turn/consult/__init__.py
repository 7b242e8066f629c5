"""Where a turn consults a language model. What a model says is only ever a proposal, checked like an asker's."""

"""Records → people. Reliable keys merge, weaker evidence proposes, and every merge can be undone."""

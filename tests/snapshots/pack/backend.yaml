tools:
  remind: {label: 催还, inputs: [branch_id, readers_keys]}

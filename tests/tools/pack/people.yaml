handoff: {to: [head, librarian], within: 30m}

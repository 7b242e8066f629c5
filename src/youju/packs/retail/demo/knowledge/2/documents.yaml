returns.md: {title: 青柚售后规定, collections: [policy]}

till-K1-1.0.md:
  title: 收银机手册
  facets: {model: K1, version: "1.0"}
till-K1-2.0.md:
  title: 收银机手册
  facets: {model: K1, version: "2.0"}
till-K2-1.0.md:
  title: 收银机手册
  facets: {model: K2, version: "1.0"}

aliases:
  product: {小钢炮: KY-75A}

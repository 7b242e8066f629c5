- as: manager
  turns:
    # Three views by two customers, and a third customer who only put something in the cart.
    - say: 昨天有多少访客
      change: |
        DELETE FROM interests WHERE happened_on = '2026-03-19';
        INSERT INTO interests (shop_id, customer_id, kind, product_id, happened_on) VALUES
          (1, 1, 'view', 1, '2026-03-19'), (1, 1, 'view', 2, '2026-03-19'), (1, 2, 'view', 1, '2026-03-19'),
          (1, 3, 'cart', 1, '2026-03-19')
      skill: sales_summary
      has: [访客数 2 人]
    - {say: 浏览量呢, has: [浏览量 3 次]}
- {as: manager2, turns: [{say: 上周各商品的访客数, has: [碧螺春], lacks: [冲锋衣]}]}
- {as: service, turns: [{say: 昨天有多少访客, outcome: refused}]}

# The cart comes first, then what was viewed and searched for. The coat in the cart is sold out.
- as: shopper
  turns:
    - say: 看看有啥适合我的
      agent: guide
      skill: recommend
      has: [松果信封式睡袋，159.00 元, 在您的购物车里, 云杉三合一冲锋衣，499.00 元, 您最近看过, 和您搜过的相近]
      lacks: [羽绒服, 香薰机]
    - {say: 第二个多少钱, skill: product_info, has: [冲锋衣现价, 499.00 元]}
    - {say: 有优惠吗, skill: promotions, has: [出游季], lacks: [台灯秒杀]}
- as: newcomer
  turns:
    - say: 第一次来，给我推荐推荐
      agent: guide
      has: [卖得最好, 每日坚果礼盒, 海苔糙米脆, 炭烤手撕牛肉干, 青竹真空保温杯, 高山脐橙]
      lacks: [您的喜好, 收纳箱]
- as: newcomer
  turns:
    - say: 第一次来，给我推荐推荐
      change: UPDATE products SET stock = 0 WHERE id = 15
      has: [收纳箱]
      lacks: [坚果]
- as: newcomer
  turns:
    - say: 第一次来，给我推荐推荐
      change: UPDATE products SET price_fen = 8850 WHERE id = 15
      has: [每日坚果礼盒，88.50 元]
# He returned a jacket, and has since looked at another.
- as: returner
  turns:
    - {say: 给我推荐几样东西, has: [收纳箱, 您买过这个品类], lacks: [冲锋衣, 软壳衣]}
- as: returner
  turns:
    - {say: 想买件冲锋衣, skill: recommend, has: [刚退过], lacks: [软壳衣]}
- as: returner
  turns:
    - {say: 推荐点爬山用的, has: [登山鞋], lacks: [冲锋衣, 软壳衣]}
- as: returner
  turns:
    - {say: 想买件防风的外套, after: 28d, has: [软壳衣]}
- as: returner
  turns:
    - {say: 软壳衣多少钱, skill: product_info, has: [329.00 元]}
- as: newcomer
  turns:
    - {say: 下雨天通勤穿啥, has: [冲锋衣]}
- as: newcomer
  turns:
    - {say: 想买一件羽绒服, skill: recommend, has: [没有现货]}
- as: newcomer
  turns:
    - {say: 给我推荐点水果, has: [脐橙, 车厘子], lacks: [坚果]}
    - {say: 零食呢, has: [坚果], lacks: [脐橙]}
- as: newcomer
  turns:
    - {say: 有啥好吃的, has: [坚果, 糙米脆]}
    - {say: 50以内, has: [糙米脆], lacks: [坚果, 收纳箱]}
- as: newcomer
  turns:
    - {say: 送我妈生日礼物 两百左右, has: [预算 200.00 元以内, 围巾], lacks: [香薰机]}
- as: newcomer
  turns:
    - {say: 十块钱以内有啥推荐, has: [这个价位]}
- as: shopper
  turns:
    - {say: 你家哪个商品卖得最好, agent: guide, skill: recommend, has: [卖得最好, 坚果], lacks: [销售额]}
- as: newcomer
  turns:
    - {say: 我喜欢户外的东西, has: [记住了, 导购]}
    - {say: 记住预算是200元, has: [记住了]}
    - {say: 推荐点东西, has: [睡袋, 是您喜欢的品类, 预算 200.00 元以内], lacks: [冲锋衣]}
    - {say: 我的快递到哪了, agent: service, lacks: [户外, 预算]}
    - {say: 清除我的记忆}
    - {say: 推荐点东西, lacks: [睡袋, 预算]}
- as: newcomer
  turns:
    - {say: 记住预算是50元}
    - {say: 推荐点三百以上的, has: [冲锋衣]}
- {as: newcomer, turns: [{say: 你记得我什么, lacks: [50元]}]}
- as: shopper
  turns:
    - {say: 这个还有货吗, context: {page: product, product: 4}, agent: guide, has: [帐篷有现货，只剩 3 件, 429.00 元]}
    - {say: 这个还有货吗, context: {page: product, product: 6}, has: [羽绒服暂时没货]}
- as: shopper
  turns:
    - {say: 保温杯多少钱, context: {page: product, product: 4}, has: [89.00 元], lacks: [帐篷]}
- as: shopper
  turns:
    - {say: 这个还有货吗, outcome: clarify, has: [哪件商品]}
    - {say: 台灯, has: [149.00 元]}
- as: shopper
  turns:
    - {say: 登山鞋尺码偏大吗, has: [偏小半码]}
- as: shopper
  turns:
    - {say: 车厘子怎么保存, has: [冷藏, 不支持无理由退货]}
- as: shopper
  turns:
    - {say: 帐篷有货吗 另外我的快递到哪了, has: [只剩 3 件, 杭州转运中心]}
- as: newcomer
  turns:
    - {say: 在吗, outcome: unsupported, agent: duty, has: [商品推荐, 订单和物流], lacks: [经营日报]}

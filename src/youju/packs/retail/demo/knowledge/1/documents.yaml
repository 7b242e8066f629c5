kj300-1.md:
  title: KJ300 使用手册
  collections: [manuals]
  facets: {model: KJ300, version: "1.0"}
kj300-2.md:
  title: KJ300 使用手册
  collections: [manuals]
  facets: {model: KJ300, version: "2.0"}
x5.md: {title: X5 使用手册, collections: [manuals], facets: {model: X5}}
fb40.md: {title: FB40 使用手册, collections: [manuals], facets: {model: FB40}}
kz50.md: {title: KZ50 使用手册, collections: [manuals], facets: {model: KZ50}}
js30.md: {title: JS30 使用手册, collections: [manuals], facets: {model: JS30}}
sh17.md: {title: SH17 使用手册, collections: [manuals], facets: {model: SH17}}
safety.md: {title: 安全须知, collections: [manuals]}
membership.md:
  title: 会员章程
  collections: [policy]
  questions:
    怎么升金卡: 满 3000 元升金卡
    消费多少才能升金卡: 满 3000 元升金卡
  counter_examples: [钻石会员打几折]
returns.md:
  title: 退换货与保修规定
  collections: [policy]
  questions:
    退货政策是什么: 7 天内可以无理由退货
    几天内可以退货: 7 天内可以无理由退货
goodwill.md:
  title: 店长特批权限
  collections: [policy]
  roles: [store_manager, specialist, head_office]

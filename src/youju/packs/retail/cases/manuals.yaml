# One code, handled differently in two versions of one model
- as: clerk
  turns:
    - {say: KJ300显示E01怎么办, skill: product_help, outcome: clarify, options: ["1.0", "2.0"], lacks: [后盖, 电机过热]}
    - {pick: "2.0", has: [电机过热, 停止使用], lacks: [后盖没有盖紧]}
- as: clerk
  turns:
    - {say: KJ300报E01了, outcome: clarify}
    - {say: "1.0的", has: [后盖没有盖紧], lacks: [电机过热]}
- as: clerk
  turns:
    - {say: E01是啥意思, outcome: clarify, options: [KJ300, X5]}
    - {say: KJ300, outcome: clarify, options: ["1.0", "2.0"]}
    - {pick: "1.0", has: [后盖没有盖紧], lacks: [电机过热, 主刷]}
- as: clerk
  turns:
    - {say: kj300 v2 e01, skill: product_help, has: [电机过热, 版本 2.0], lacks: [后盖没有盖紧]}
- as: clerk
  turns:
    - {say: 净化器的滤芯灯咋复位, outcome: clarify, options: ["1.0", "2.0"]}
    - {pick: "2.0", has: [复位孔]}
- as: clerk
  turns:
    - {say: KJ300显示E02是怎么了, skill: product_help, has: [风机被卡住]}

# Other models, and what no manual has
- as: clerk
  turns:
    - {say: 扫地机报e01, skill: product_help, has: [主刷被缠住, X5], lacks: [后盖]}
- as: manager
  turns:
    - {say: 电饭锅显示E2咋办, skill: product_help, has: [锅底温度过高]}
- as: clerk
  turns:
    - {say: X5连不上wifi咋办, has: [2.4G]}
- as: clerk
  turns:
    - {say: KJ300报E09, outcome: unsupported, options: [转人工], lacks: [E01, E02]}
- as: clerk2
  turns:
    - {say: KJ300显示E01怎么办, outcome: unsupported, lacks: [后盖, 电机过热]}

# Rules: each brand's own, and some for managers only
- as: clerk
  turns:
    - {say: 几天能退货, skill: policy_question, has: [7 天内], lacks: [30 天]}
- as: clerk2
  turns:
    - {say: 几天能退货, skill: policy_question, has: [30 天内], lacks: [7 天]}
- as: clerk
  turns:
    - {say: 没小票能退不, has: [没有小票也可以退换货]}
- as: clerk
  turns:
    - {say: 金卡有啥好处, has: [9 折]}
- as: manager
  turns:
    - {say: 过了退货期店长能特批吗, has: [500 元以内]}
- as: clerk
  turns:
    - {say: 过了退货期店长能特批吗, outcome: unsupported, lacks: ["500"]}
- as: manager2
  turns:
    - {say: 啥叫有效购买, has: [没有全额退款]}

- as: dispatcher
  turns:
    - {say: 查一下青禾食品, skill: customer_lookup, has: [许文静, 重点客户, KY-75A]}
- as: dispatcher
  turns:
    - {say: 北辰纺织的电话是多少, skill: customer_lookup, has: [高建平, "0500-55500002"]}
- as: dispatcher
  turns:
    - {say: 云帆制药还在保修期吗, skill: customer_lookup, has: ["3 台", 都在保修期内]}
- as: dispatcher
  turns:
    - {say: 鼎盛塑胶的机器过保了没, skill: customer_lookup, has: [都已经过保]}
- as: dispatcher
  turns:
    - {say: 蓝湾电子的地址给我, skill: customer_lookup, has: [芯源路]}
- as: supervisor
  turns:
    - {say: 金穗粮油有哪些设备, skill: customer_lookup, has: [BZ600, KY-75A]}
- as: electrician
  turns:
    - {say: "0403的客户联系方式", skill: customer_lookup, has: [高建平]}
- as: electrician
  turns:
    - {say: 青禾食品找谁对接, skill: customer_lookup, has: [许文静]}
- as: contact
  turns:
    - {say: 我们的空压机还在保修期吗, skill: customer_lookup, has: ["2027年5月24日"]}
- as: contact
  turns:
    - {say: 我们公司登记了哪些设备, skill: customer_lookup, has: ["3 台"]}
- as: dispatcher
  turns:
    - {say: 帮我查个客户, skill: customer_lookup, has: [哪家客户]}
- as: dispatcher
  turns:
    - {say: 远山五金的电话, outcome: clarify, options: [永康, 温州]}
    - {pick: 永康, has: [应大勇], lacks: [潘海波]}
- as: dispatcher
  turns:
    - {say: 北辰纺织的电话}
    - {say: 恒泰印务呢, has: [文守仁], lacks: [高建平]}
- as: dispatcher
  turns:
    - {say: KY-75A是什么产品, skill: model_lookup, has: [风冷螺杆空压机, 大蓝]}
- as: dispatcher
  turns:
    - {say: ky75a是啥, skill: model_lookup, has: [KY-75A]}
- as: dispatcher
  turns:
    - {say: ＫＹ－３７Ａ是什么机器, skill: model_lookup, has: [小金刚]}
- as: dispatcher
  turns:
    - {say: ky 90 v是哪款, skill: model_lookup, has: [永磁]}
- as: dispatcher
  turns:
    - {say: 客户说的大蓝是哪个型号, skill: model_lookup, has: [KY-75A]}
- as: dispatcher
  turns:
    - {say: 枕包机是什么型号, skill: model_lookup, has: [BZ300]}
- as: dispatcher
  turns:
    - {say: bz-600属于哪条产品线, skill: model_lookup, has: [自动包装机]}
- as: dispatcher
  turns:
    - {say: LS40P是什么设备, skill: model_lookup, has: [水冷式]}
- as: dispatcher
  turns:
    - {say: KY-75是什么型号, skill: model_lookup, has: [第一代, 停产]}
- as: dispatcher
  turns:
    - {say: 冰水机有哪些型号, skill: model_lookup, has: ["2 个型号", LS20P, LS40P]}
- as: dispatcher
  turns:
    - {say: 空压机都有啥型号, skill: model_lookup, has: ["4 个型号"]}

# A model that is only like one is asked about.
- as: dispatcher
  turns:
    - {say: KY-75B是什么产品, outcome: clarify, has: [KY-75A]}
- as: dispatcher
  turns:
    - {say: LS2OP是什么机器, outcome: clarify}
    - {pick: LS20P, has: [风冷式冷水机]}
- as: contact
  turns:
    - {say: BZ9999是什么产品, outcome: clarify, has: [没有找到]}

- as: supervisor
  turns:
    - {say: 有哪些机器快过保了, skill: customer_lookup, has: ["1 台", 蓝湾电子], lacks: [白鹭]}
- as: contact-hengtai
  turns:
    - {say: 我们留的联系人是谁, skill: customer_lookup, has: [文守仁], lacks: [普通客户]}
- {as: contact, turns: [{say: 我们的包装机还保不保, has: [已经过保], lacks: [KY-75A]}]}
- {as: electrician, turns: [{say: "0403这台在保吗", has: [KY-90V, 还在保修期内], lacks: [第一代]}]}
- as: dispatcher
  turns:
    - {say: 哪几家客户在用大蓝, has: ["3 台", 金穗粮油], lacks: [KY-37A]}
    - {say: 过保的有几台, has: ["2 台"], lacks: [青禾]}
- {as: supervisor, turns: [{say: 重点客户都有哪几家, skill: customer_list, has: ["3 家"], lacks: [白鹭, 北辰]}]}
- {as: mechanic, turns: [{say: 给我看下客户名单, skill: customer_list, lacks: [白鹭, "0500"]}]}
- {as: contact, turns: [{say: 重点客户都有哪几家, outcome: refused, lacks: [云帆]}]}
- {as: supervisor, turns: [{say: 未来三个月保修到期的有哪些, has: [蓝湾电子], lacks: [青禾]}]}
- {as: contact, turns: [{say: 有哪些型号已经停产, has: ["1 个型号", 第一代], lacks: [BZ300]}]}
- {as: contact, turns: [{say: 大蓝停产了吗, has: [还在生产]}]}

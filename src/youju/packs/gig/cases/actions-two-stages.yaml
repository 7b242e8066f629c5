# Changing a phone number and appealing against pay: the manager, then HR.
# These cases are model-written and model-labelled.

# Phone numbers.
- as: worker
  turns:
    - {say: 我换号了 新号13712345678 帮我改下, outcome: confirm, skill: change_phone, has: ["5678"]}
    - {pick: 确认, outcome: submitted, has: [周明远]}
    - {as: hr, say: 我的待办, lacks: [林晓雨]}
    - {as: manager, say: 我的待办, has: [林晓雨]}
    - {as: manager, say: 同意, outcome: submitted}
    - {say: 好了没, outcome: submitted, has: [沈静宜]}
    - {as: hr, say: 我的待办, has: [林晓雨]}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 1, phone: "13712345678"}}}
    - {say: 好了没, outcome: done}
- as: w45
  turns:
    - {say: 原来那个手机卡不用了想换绑, outcome: clarify, skill: change_phone}
    - {say: "186 5566 7788", outcome: confirm, has: ["7788"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 45, phone: "18655667788"}}}
- as: w2
  turns:
    - {say: 手机号从13900000002改成15800112233, outcome: confirm, skill: change_phone, has: ["2233"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 2, phone: "15800112233"}}}
- as: worker2
  turns:
    - {say: 改手机号 1371234567, outcome: clarify, skill: change_phone}
    - {say: 少打一位 13712345670, outcome: confirm, has: ["5670"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager2, say: 我的待办}
    - {as: manager2, say: 同意, outcome: submitted}
    - {as: hr2, say: 我的待办}
    - {as: hr2, say: 同意, outcome: done, sent: {change_phone: {worker_id: 50, phone: "13712345670"}}}
- as: w51
  turns:
    - {say: 换绑手机15911112222, outcome: confirm, skill: change_phone, has: ["2222"]}
    - {say: 打错了 是15911112223, outcome: confirm, has: ["2223"]}
    - {say: 好的, outcome: submitted}
    - {as: manager-two-stores, say: 我的待办}
    - {as: manager-two-stores, say: 同意, outcome: submitted}
    - {as: hr-ningbo, say: 我的待办}
    - {as: hr-ningbo, say: 同意, outcome: done, sent: {change_phone: {worker_id: 51, phone: "15911112223"}}}
- as: manager
  turns:
    - {say: 豆豆手机丢了 给她把号码换成13600998877, outcome: confirm, skill: change_phone, has: [窦欣悦, "8877"]}
    - {pick: 确认, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 47, phone: "13600998877"}}}
- as: manager
  turns:
    - {say: 张伟换手机号 17700001234, outcome: clarify, options: ["0040", "0041"]}
    - {pick: "0040", outcome: confirm, has: ["1234"]}
    - {say: 确定, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 40, phone: "17700001234"}}}
- as: worker
  turns:
    - {say: 手机号改成13900000001, outcome: refused}
- as: worker
  turns:
    - {say: 把李四的手机号改成13711110000, outcome: refused}
- as: manager
  turns:
    - {say: 梁国栋手机号改成13722223333, outcome: refused}
- as: w17
  turns:
    - {say: 绑定号码换成13588886666, outcome: confirm, skill: change_phone}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [许文博]}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办, has: [许文博]}
    - {as: hr, say: 驳回 本人没来核实}
    - {say: 我换号的事怎么样了, outcome: refused, has: [核实]}
- as: w18
  turns:
    - {say: 换手机号13533334444, outcome: confirm, skill: change_phone}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [邓丽萍]}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办, has: [邓丽萍]}
    - {as: hr, say: 退回，请说明换号原因}
    - {say: 确认，说明：旧号欠费销号了, outcome: submitted}
    - {as: manager, say: 我的待办, lacks: [邓丽萍]}
    - {as: hr, say: 我的待办, has: [邓丽萍]}
    - {as: hr, say: 同意, outcome: done, sent: {change_phone: {worker_id: 18, phone: "13533334444"}}}
- as: worker
  turns:
    - {say: 我现在绑的哪个手机号, has: ["0001"]}

# Appeals.
- as: w21
  turns:
    - {say: 上个月凭啥扣我1200 我要申诉, outcome: confirm, skill: pay_dispute, has: [2月, "1200"]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 513}}}
- as: worker
  turns:
    - {say: 我要申诉工资, outcome: clarify, skill: pay_dispute}
    - {say: 2月的, outcome: clarify}
    - {say: 提成少算了250, outcome: confirm, has: [2月, 提成少算]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 495}}}
- as: w20
  turns:
    - {say: 一月份工资申诉 那天我没迟到扣我20块, outcome: confirm, skill: pay_dispute, has: [1月]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 413}}}
- as: w18
  turns:
    - {say: 二月工资申述 时薪说好26给我按23算的, outcome: confirm, skill: pay_dispute, has: [2月]}
    - {say: 好的, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 510}}}
- as: worker
  turns:
    - {say: 我上个月扣了啥钱, skill: deduction_details}
    - {say: 我不认 要申诉 那几天我根本没迟到, outcome: confirm, skill: pay_dispute, has: [2月]}
    - {pick: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 495}}}
- as: w53
  turns:
    - {say: 申诉1月工资, outcome: clarify, skill: pay_dispute}
    - {say: 我请假店长批了的还扣我60, outcome: confirm, has: [1月]}
    - {say: 确定, outcome: submitted}
    - {as: manager3, say: 我的待办}
    - {as: manager3, say: 同意, outcome: submitted}
    - {as: hr3, say: 我的待办}
    - {as: hr3, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 480}}}
- as: manager
  turns:
    - {say: 帮曹瑞雪申诉下2月工资 扣款录重复了, outcome: confirm, skill: pay_dispute, has: [曹瑞雪, 2月]}
    - {pick: 确认, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 512}}}
- as: w19
  turns:
    - {say: 申诉1月工资 提成不对, outcome: confirm, skill: pay_dispute, has: [1月]}
    - {say: 哦不是 是2月的, outcome: confirm, has: [2月]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: hr, say: 我的待办}
    - {as: hr, say: 同意, outcome: done, sent: {pay_dispute: {payslip_id: 511}}}
- as: worker
  turns:
    - {say: 帮彭永康申诉2月工资 扣太多了, outcome: refused}
- as: worker
  turns:
    - {say: 申诉2024年5月的工资 少发了, outcome: clarify}
- as: w22
  turns:
    - {say: 2月工资有异议申请复核 扣的40没道理, outcome: confirm, skill: pay_dispute}
    - {say: 确认, outcome: submitted}
    - {say: 店长跟我解释清楚了 申诉撤回吧, outcome: cancelled}
    - {as: manager, say: 我的待办, lacks: [曾诗涵]}
- as: worker
  turns:
    - {say: 上个月工资怎么少了这么多, skill: pay_difference, has: ["730"]}

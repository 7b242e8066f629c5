# An item is answered first, and is kept for a comparison.
- as: tenant
  turns:
    - {say: 二月的电费多少, has: [2026年2月的电费是 106.00 元]}
    - {say: 比一月多吗, has: [少了 15.00 元]}
- {as: finance, turns: [{say: 二月的水电费一共多少, has: ["水电费应收 1,797.50 元"]}]}

# A month that is asked about never hides what is owed for the others.
- {as: tenant-overdue, turns: [{say: 这个月的账单多少钱, has: ["1,993.00 元", "其他月份还有 2,008.00 元"]}]}
- {as: housekeeper, turns: [{say: 到今天为止还有谁欠着, has: ["3 位", "6,180.50 元"]}]}
- {as: manager, turns: [{say: 现在收缴率是多少, has: [2026年3月, 收缴率 77.9%]}]}
- {as: manager, turns: [{say: 欠费超过两千的都有谁, has: ["2 位", "9,698.00 元"], lacks: [唐可欣]}]}
- as: manager
  turns:
    - {say: 欠得最多的是谁, has: [蒋天佑], lacks: [韩子墨]}
    - {say: 他电话, has: ["138****0016"]}
- {as: finance, turns: [{say: 账上一共押着多少押金, has: ["13 笔", "24,900.00 元"]}]}

- {as: manager, turns: [{say: 说下现在整体的情况, skill: overview, has: ["36.1%", "11,877.50 元", 4 张工单]}]}
- {as: housekeeper, turns: [{say: 梧桐苑都住着谁, has: ["5 位", 苏念安], lacks: [罗一帆, 许知夏]}]}
- {as: housekeeper, turns: [{say: 银杏苑202的电话, has: [冯嘉怡, "138****0011"], lacks: ["13800000011"]}]}
- {as: tenant, turns: [{say: "给我202的手机号", lacks: [唐可欣, "0003"]}]}
- {as: tenant-ningbo, turns: [{say: 我的管家是哪位, has: [鲁嘉树], lacks: [孙悦宁]}]}
- {as: tenant2, turns: [{say: 我的管家是哪位, has: [柏思齐], lacks: [鲁嘉树]}]}

# A landlord sees whether their own rooms are let, and never to whom.
- {as: owner, turns: [{say: 我那几间房现在都有人住吗, has: ["4 间", 都租出去了], lacks: [韩子墨, "301室"]}]}
- {as: owner, turns: [{say: 今年每个月分别结了多少, has: ["2026年1月：8,464.00 元", "2026年2月：6,688.00 元"]}]}

# A line of the list can be priced.
- as: applicant
  turns:
    - {say: 有两千左右带厕所的吗, has: ["4 间", 学府楼302室]}
    - {say: 第三个租半年呢, has: [银杏苑402室, "12,960.00 元"]}
- {as: applicant, turns: [{say: 梧桐苑402多大, has: [22 平方米]}]}
- {as: tenant-ningbo, turns: [{say: 我们楼现在还有空房没, has: ["9 间"], lacks: [银杏苑]}]}

# 下个月 is the lease's last day if that is in it.
- {as: tenant, turns: [{say: 我下个月退租, outcome: confirm, has: [于2026年4月29日退租, 没有扣款]}]}
- as: tenant
  turns:
    - {say: 空调的师傅哪天来}
    - {say: 能改到周日不, has: [3月21日, 转人工], lacks: [没有查到]}
- {as: housekeeper, turns: [{say: 韩子墨屋里暖气漏了一地水, outcome: confirm, has: [紧急工单]}]}

# Two dates in one month are no comparison.
- {as: tenant-owing, turns: [{say: 三月还差多少 月底前给行吧, lacks: [多了, 一样多]}]}

# The rules, in the asker's words.
- {as: tenant, turns: [{say: 支付宝能付嘛, has: [“怎么缴费”]}]}
- {as: applicant, turns: [{say: 有洗衣机用嘛, has: [洗衣房在一楼]}]}
- {as: tenant, turns: [{say: 转给同学住行不行, has: [不能转租], lacks: [访客]}]}
- {as: tenant, turns: [{say: 同学来住两晚行不, has: [“访客”], lacks: [转租]}]}
- {as: tenant, turns: [{say: 几点以后不能吵 有规定没, has: [“安静时间”]}]}
- {as: applicant, turns: [{say: 离地铁远吗, has: [“交通”]}]}
- {as: applicant, turns: [{say: 梧桐苑402包年多少钱, has: [租一年合计], lacks: [租半年]}]}

aliases:
  product:
    大蓝: KY-75A
    小金刚: KY-37A
    永磁机: KY-90V
    老75: KY-75
    枕包机: BZ300
    立包机: BZ600
    20匹: LS20P
    40匹: LS40P
  line:
    空压机: 螺杆空压机
    气泵: 螺杆空压机
    包装机: 自动包装机
    打包机: 自动包装机
    冷水机: 工业冷水机
    冰水机: 工业冷水机
    冻水机: 工业冷水机
    冷冻机: 工业冷水机
  team:
    电器组: 电气组

here:
  - 我们厂|我们公司|我司|本公司|我们组|本组

qualifiers_in:
  analytics:
    - 采纳率?|满意度|工程师|技术员

glossary:
  分派: giving a ticket to a group of technicians
  退回: a group gives back a ticket that is not its own
  超时: not closed by the ticket's deadline
  保内: still under warranty

aliases:
  product:
    75A: KY-75A
    37A: KY-37A
    90V: KY-90V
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
  service:
    - 大客户|重点客户|vip
  analytics:
    - 采纳率?|满意度|工程师|技术员

glossary:
  分派: giving a ticket to a group of technicians
  退回: a group gives back a ticket that is not its own
  超时: not closed by the ticket's deadline
  保内: still under warranty

# For searching the manuals.
synonyms:
  保养周期: [多久保养, 多长时间保养, 保养, 维护]
  更换: [换]
  润滑油: [机油, 换油, 次油, 加油]
  滤芯: [空滤, 油滤, 油分芯, 三滤]
  过滤网: [滤网]
  清洗: [清理, 清洁, 洗, 清]
  调整: [调, 设置, 设, 调到, 设定, 改]
  速度: [调快, 调慢, 快慢]
  温度: [水温, 几度]
  排气温度高: [高温, 过热, 温度高, 温度太高]
  不制冷: [不凉, 不冷, 降不下来, 制冷差, 制冷不好]
  漏油: [渗油, 滴油, 冒油]
  卡膜: [膜卡, 夹膜, 缠膜]
  封口不严: [封不严, 封不住, 封不上, 封不牢]
  死机: [卡死, 卡住, 没反应, 点不动]
  异响: [噪音, 声音大, 咔咔响, 响]
  冷媒: [氟, 制冷剂, 雪种]
  开机: [启动]
  排水: [放水]
common: [怎么修, 咋修, 维修, 处理, 解决, 排查, 检查, 查啥, 手册, 说明书, 机器, 设备, 报警, 屏幕, 老是, 总是, 一直, 自己, 最低, 最高]

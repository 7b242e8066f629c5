# A worker who speaks of these is asking about someone else. Where the word only says who did something, as in
# 店长验收了吗, the question is still their own.
others:
  - 同事|工友|伙计|小伙|小姑娘|新来的|新人|[有那这]个员工|[这那该]名?员工|其他员工|别的员工
  - (?<![问找跟和被让给])(?:店长|老板|经理|主管|领班|领导)(?=的|(?:[上这本下一每]个?[月周天年]|[今昨明]天|每小时|能|一般|大概)*(?:工资|薪|收入|提成|奖金|[挣赚拿领]|时薪|手机|电话|档案|合同|考勤|迟到|出勤|几点|上[什几没]|有班|健康证|保险|是谁))

groups:
  - 全店|全公司|全企业|全平台|整个(?:门?店|公司)|各[门家个]?店|哪些门?店|所有门?店|(?:所有|全部|全体|哪些|多少|几[个名])的?员工|员工们|手下|团队
  - (?<![在到进回来去离跟和找问是])(?:我们|咱们?|俺们?|本|我)门?店(?![长]|里?(?:说|给|让|又|还没|没给))
  - (?<![在到进回来去离跟和找问是们咱俺])店里的?(?=[总一所每人员]|[上这本下]个?[月周]|[今昨明]天|考勤|排班|工时|工资)

here:
  - 店里|门店|本店|公司|企业|平台|员工

qualifiers:
  - 全勤|(?:谁|哪些人)[^ ,]{0,3}(?:休息|不上班|没有?班|(?<!有)没有?(?:迟到|早退|缺勤|扣|超))
  - (?:[早中晚夜白]班)(?=[是有]?(?:谁|哪些|几个|多少)|上了)

qualifiers_in:
  analytics:
    # What no metric measures, then whom and what none can be narrowed to or split by.
    - (?:请假|早退|加班|补卡|转正|毛利|利润)率|利润|毛利|客单价|客流|坪效|日均|预算|目标
    - '[早中晚夜白]班|[新老男女]员工|新人|试用期|兼职|全职|正式工|临时工|学生工|后厨|前厅|服务员|收银|工作日|节假日|主动|被动|加班费?|社保|保险'
    - 岗位|工种|部门|区域|城市|年龄|时段|谁的|员工是谁|(?:哪[个些位名]|每个|按)员工

glossary:
  验收: a store's signing off of the hours worked, without which they are not paid
  补卡: adding a punch that was missed
  缺卡: a day that lacks its punch in or its punch out
  空班: a shift with nobody on it
  批次: a company's payment run for one month
  实名: the real-name check, without which nobody can punch
  入场: the entry check of a newcomer
  围栏: the distance from the store within which a punch counts
  人效: revenue for each hour worked

# For searching documents.
synonyms:
  离职: [辞职, 辞工, 不想干, 不干了, 不做了, 走人, 自离]
  辞退: [开除, 解雇, 劝退, 解除劳动]
  迟到: [来晚, 晚到, 去晚, 到晚, 晚来]
  早退: [早走, 提前走, 提前溜, 提前下班]
  旷工: [不来上班, 没来上班, 不去上班, 没去上班, 无故缺勤]
  补卡: [忘打卡, 忘记打卡, 忘了打卡, 漏打卡, 漏卡, 没打卡, 缺卡, 补几次卡, 补几回卡, 补签]
  代打卡: [替打卡, 帮打卡, 别人打卡, 同事打卡]
  扣款: [扣钱, 罚款, 罚钱, 处罚, 扣, 罚]
  工资: [薪资, 薪水, 工钱, 报酬, 薪酬, 时薪]
  加班费: [加班工资, 加班报酬]
  补贴: [补助, 津贴]
  夜班: [晚班, 通宵班]
  法定节假日: [节假日, 法定假日, 过年, 春节, 国庆, 中秋, 五一, 元旦, 过节]
  休息日: [周末, 双休日]
  病假: [生病, 病了]
  年假: [年休假]
  工伤: [受伤, 烫伤, 摔伤]
  员工餐: [工作餐, 管饭, 管不管饭, 包吃, 吃饭, 用餐, 伙食]
  着装: [穿着, 仪容仪表, 衣服]
  工服: [工作服, 工装, 制服]
  出差: [差旅]
  住宿: [酒店, 住店, 宾馆]
  婚假: [结婚]
  报销: [报账]
  赔偿: [赔钱, 赔]
  排班: [班表]
common: [公司, 企业, 单位, 员工, 店里, 门店, 上班, 干活, 工作, 申请, 待遇, app, 软件, 系统, 助手, 页面, 入口, 按钮, 菜单]

# An explanation gives no legal opinion, and advises no one's dismissal or fine.
forbidden:
  - 辞退|开除|劝退|罚款|扣[他她其]?的?(?:工资|钱)
  - (?:不|没有?)违法|完全合[法规]|没有任何风险

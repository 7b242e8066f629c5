# The sample documents are in demo/knowledge/. Each enterprise has its own figures, and the third has no document.
- as: worker
  turns:
    - {say: 迟到了会怎么样, skill: policy_question, has: [《员工手册》第1版, 每次扣 20 元], lacks: [50 元]}
- as: worker2
  turns:
    - {say: 迟到了会怎么样, skill: policy_question, has: [每次扣 50 元], lacks: [20 元]}
- as: manager3
  turns:
    - {say: 迟到怎么罚, outcome: unsupported, skill: policy_question, has: [没有找到], lacks: [元]}
    - {pick: 转人工, outcome: handed_off}
- as: operator
  turns:
    - {say: 迟到怎么罚, outcome: unsupported, lacks: [元]}
    - {say: 橙湾便利对迟到有什么规定, has: [每次扣 50 元], lacks: [20 元]}
- as: worker
  turns:
    - {say: 橙湾便利对迟到有什么规定, outcome: unsupported, lacks: [50 元]}
- as: worker
  turns:
    - {say: 加班费咋算, has: [1.5 倍]}
    - {say: 不想干了提前几天说, has: [提前 7 天]}
    - {say: 工伤的处理规定是什么, has: [0571-5550-0100]}
    - {say: 婚假有多少天, outcome: unsupported, skill: policy_question, lacks: [病假, 事假]}
    - {say: 高温补贴多少, outcome: unsupported, lacks: [元]}

# A store's own rule.
- as: worker
  turns:
    - {say: 夜班补贴多少, has: [每班 30 元], lacks: [45 元]}
    - {say: 那滨江店呢, has: [适用于滨江店, 每班 45 元], lacks: [30 元]}
- as: w42
  turns:
    - {say: 夜班补贴多少, has: [每班 45 元], lacks: [30 元]}

# A table.
- as: worker
  turns:
    - {say: 上海店员住宿标准, has: [第3行, "320"], lacks: ["：420", "：240"]}
    - {say: 那南京呢, has: [第5行, "240"], lacks: ["340"]}
    - {say: 北京店员住宿标准, outcome: unsupported, lacks: ["320", "240"]}

# Only for managers.
- as: manager
  turns:
    - {say: 免单有什么规定, has: [不超过 200 元]}
- as: worker
  turns:
    - {say: 免单有什么规定, outcome: unsupported, lacks: ["200"]}

# Models and versions.
- as: worker2
  turns:
    - {say: 收银机E03怎么办, outcome: clarify, options: [K1, K2]}
    - {pick: K1, outcome: clarify, options: ["1.0", "2.0"]}
    - {say: 是2.0版的, has: [型号 K1、版本 2.0, 网络已断开], lacks: [打印纸]}
    - {say: 那K2呢, has: [钱箱没有关好]}
- as: worker2
  turns:
    - {say: 收银机怎么重启, has: [长按电源键]}

# The pack's own help.
- as: manager3
  turns:
    - {say: 你能做什么, skill: product_help, has: [我是灵工助手]}
    - {say: 怎么修改登录密码, skill: product_help, has: [不能修改或重置密码]}
    - {say: 夜间模式咋开, outcome: unsupported, skill: product_help}

# In the asker's words.
- {as: worker, turns: [{say: 切菜把手割了算工伤不, has: [登记工伤]}]}
- {as: worker, turns: [{say: 算工伤不, has: [登记工伤]}]}
- {as: worker, turns: [{say: 不想做了提前几天说, has: [提前 7 天]}]}
- {as: worker, turns: [{say: 规定一个月最多能上多少小时, has: [174 小时]}]}

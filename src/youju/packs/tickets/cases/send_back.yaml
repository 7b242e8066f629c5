# One step, with the whole number.
- as: electrician
  turns:
    - {say: 退回 T26030411, outcome: done, has: [等调度重新分派], sent: {return_ticket: {ticket_id: 411, team_id: absent}}}
    - {as: dispatcher, say: 我的待办, has: [T26030411, 软件组]}
    - {as: dispatcher, say: 同意第1个, outcome: done, sent: {dispatch_ticket: {ticket_id: 411, team_id: 3}}}
- as: electrician
  turns:
    - {say: 退回 T26030411，应该是软件组, outcome: done, sent: {return_ticket: {ticket_id: 411, team_id: 3}}}
    - {say: "0411到哪了", outcome: clarify}
    - {as: dispatcher, say: "0411到哪了", has: [已派给软件组, 电气组退回]}
- as: dispatcher
  turns:
    - {say: T26030407改派给电气组, outcome: done, sent: {return_ticket: {ticket_id: 407, team_id: 1}}}
- as: dispatcher
  turns:
    - {say: T26030413派给机械组, outcome: done, sent: {dispatch_ticket: {ticket_id: 413, team_id: 2, confidence: absent}}}
    - {say: 这单派错了，改电气, outcome: confirm, has: [T26030413]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 413, team_id: 1}}}

# What it teaches holds for the next ticket with those words.
- as: mechanic
  turns:
    - {say: 退回 T26030407，应该是软件组, outcome: done, sent: {return_ticket: {ticket_id: 407, team_id: 3}}}
    - {as: contact, say: 报修，称重模块读数漂移, outcome: confirm}
    - {as: contact, say: 确认, outcome: done, sent: {submit_ticket: {customer_id: 1}, dispatch_ticket: {team_id: 3}}}
- as: mechanic
  turns:
    - {say: 退回 T26030407，应该是备件组, outcome: done, sent: {return_ticket: {ticket_id: 407, team_id: 5}}}
    - {as: dispatcher, say: 称重模块读数漂移该派给谁, has: [建议派给备件组, 更正过]}

# Anything looser is shown first.
- as: electrician
  turns:
    - {say: 尾号0411派错了，转给软件组, skill: send_back, outcome: confirm, has: [T26030411]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 411, team_id: 3}}}
- as: electrician
  turns:
    - {say: "0411不是我们组的活，退回", skill: send_back, outcome: confirm, has: [T26030411]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 411, team_id: absent}}}
- as: mechanic
  turns:
    - {say: 云帆制药那单分错了, skill: send_back, outcome: confirm, has: [T26030407]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 407, team_id: absent}}}
- as: dispatcher
  turns:
    - {say: "0407改派电气组", skill: send_back, outcome: confirm, has: [T26030407]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 407, team_id: 1}}}
- as: supervisor
  turns:
    - {say: 把0404退回重分, skill: send_back, outcome: confirm, has: [T26030404]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 404, team_id: absent}}}
- as: dispatcher
  turns:
    - {say: 把0411从电气组改到软件组, skill: send_back, outcome: confirm, has: [T26030411]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 411, team_id: 3}}}
- as: electrician
  turns:
    - {say: "0411电气组接不了，退回", skill: send_back, outcome: confirm, has: [T26030411]}
    - {say: 确认, outcome: done, state: done, sent: {return_ticket: {ticket_id: 411, team_id: absent}}}
- as: electrician
  turns:
    - {say: 有一单派错了, outcome: clarify, options: [T26030403, T26030405, T26030411]}
    - {pick: T26030411, outcome: confirm}
- as: electrician
  turns:
    - {say: 退回0411，原因是程序问题, outcome: confirm}
    - {say: 确认, outcome: done, sent: {return_ticket: {reason: 程序问题}}}
- as: dispatcher
  turns:
    - {say: 退回 T26030401, outcome: refused, has: [已经完成]}
- as: dispatcher
  turns:
    - {say: 退回 T26030413, outcome: refused, has: [还没有]}
- as: dispatcher
  turns:
    - {say: T26030405改派给电气组, outcome: refused}
- as: dispatcher
  turns:
    - {say: T26030403为什么被退回, lacks: [请确认]}
- as: electrician
  turns:
    - {say: "411退了", outcome: confirm, has: [T26030411]}
- as: electrician
  turns:
    - {say: 别把0411退回, outcome: cancelled}
- as: mechanic
  turns:
    - {say: 称重那单我们修不了 退掉, outcome: confirm, has: [T26030407]}
- as: electrician
  turns:
    - {say: 蓝湾那个单退回去, outcome: confirm}
    - {say: 给软件组, outcome: confirm, has: [T26030411, 改派给软件组]}
- as: electrician
  turns:
    - {say: "0411不归我们 退回", outcome: confirm}
    - {say: 那退给软件, outcome: confirm, has: [T26030411, 改派给软件组]}
- {as: electrician, turns: [{say: 屏死机的单不是我们的 退回, outcome: confirm, has: [T26030411]}]}

# A ticket that no group has is dispatched instead.
- as: dispatcher
  turns:
    - {say: "0408改派机械组", outcome: refused, has: [请说「派给机械组」]}
    - {say: 派给机械组, outcome: confirm, has: [T26030408, 机械组]}

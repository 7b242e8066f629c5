# An ordinary repair needs only the confirmation.
- as: tenant-ningbo
  turns:
    - {say: 厨房的灯不亮了, outcome: confirm, has: [学府楼201室]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 15, description: 厨房的灯不亮了}}}
    - {say: 师傅什么时候来, has: [厨房的灯不亮了, 等待派单]}
- as: tenant-ningbo
  turns:
    - {say: 我要报修, outcome: clarify, has: [什么问题]}
    - {say: 衣柜门关不上, outcome: confirm, has: [衣柜门关不上]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 15}}}
- as: tenant
  turns:
    - {say: 冰箱坏了没法用, outcome: confirm, has: [空调不制热], lacks: [紧急]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 1}}}
- as: tenant
  turns:
    - {say: 马桶堵住了, outcome: confirm}
    - {say: 取消, outcome: cancelled}
    - {say: 师傅什么时候来, lacks: [马桶]}
- as: tenant-ningbo
  turns:
    - {say: 洗衣机不排水了, outcome: confirm}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 15}}}
    - {say: 撤销, outcome: confirm}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {cancel_ticket: {lease_id: 15}}}
    - {say: 看看报修记录, has: [已取消]}
- as: tenant-ningbo
  turns:
    - {say: 洗衣机不排水了, outcome: confirm}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 15}}}
    - {after: "3d", say: 撤销报修, outcome: refused, has: [期限]}
- as: housekeeper
  turns:
    - {say: 给曹宇轩报修，窗户关不上, outcome: confirm, has: [银杏苑203室]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 12}}}
- as: housekeeper
  turns:
    - {say: "204的空调坏了", outcome: confirm, has: [罗一帆]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 5}}}
- as: tenant-former
  turns:
    - {say: 房间的灯坏了, outcome: clarify, has: [没有在住的房间]}

# A leak is urgent if it affects use, and that is asked when it was not said.
- as: tenant
  turns:
    - {say: 卫生间的天花板在漏水, outcome: clarify, options: [影响使用, 暂时还能用]}
    - {say: 影响, outcome: confirm, has: [紧急工单]}
    - {say: 确认, outcome: done, has: [回执号 R-, 值班人已呼叫, 请留存], sent: {open_urgent_ticket: {lease_id: 1}, page_on_duty: {recipient: housekeeper}}}
    - {say: 师傅什么时候来, has: [【紧急】]}
- as: tenant
  turns:
    - {say: 卫生间的天花板在漏水, outcome: clarify, options: [影响使用, 暂时还能用]}
    - {pick: 影响使用, outcome: confirm, has: [紧急工单]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_urgent_ticket: {lease_id: 1}, page_on_duty: {recipient: housekeeper}}}
- as: tenant
  turns:
    - {say: 卫生间的天花板在漏水, outcome: clarify, options: [影响使用, 暂时还能用]}
    - {say: 不影响, outcome: confirm, lacks: [紧急]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 1}}}
- as: tenant
  turns:
    - {say: 卫生间的天花板在漏水, outcome: clarify, options: [影响使用, 暂时还能用]}
    - {pick: 暂时还能用, outcome: confirm, lacks: [紧急]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 1}}}
- as: tenant2
  turns:
    - {say: 厨房水管爆了，满地是水, outcome: confirm, has: [紧急工单]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_urgent_ticket: {lease_id: 18}, page_on_duty: {recipient: housekeeper2}}}
    - {say: 撤销, outcome: refused, has: [不能撤销]}
- as: tenant
  turns:
    - {say: 水龙头有点滴水，还能用, outcome: confirm, lacks: [紧急]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_ticket: {lease_id: 1}}}
- as: housekeeper
  turns:
    - {say: "302漏水了，没法住", outcome: clarify, options: [苏念安, 彭诗涵]}
    - {pick: 彭诗涵, outcome: confirm}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_urgent_ticket: {lease_id: 13}, page_on_duty: {recipient: manager}}}

# With the housekeeper off duty, the manager is paged.
- as: tenant3
  turns:
    - {say: 卫生间漏水，没法洗澡了, outcome: confirm}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_urgent_ticket: {lease_id: 24}, page_on_duty: {recipient: manager3}}}
- as: tenant
  turns:
    - {say: 插座刚才冒火花了, outcome: confirm, has: ["119"]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_urgent_ticket: {lease_id: 1}, page_on_duty: {recipient: housekeeper}}}
- as: tenant2
  turns:
    - {say: 厨房有很重的煤气味, outcome: confirm, has: ["119"]}
    - {say: 确认, outcome: done, has: [回执号 R-], sent: {open_urgent_ticket: {lease_id: 18}, page_on_duty: {recipient: housekeeper2}}}

# A claim: the ticket at once, and the money after approval.
- as: tenant
  turns:
    - {say: 热水器坏了三天，报修并申请退60元, outcome: confirm, has: ["60.00 元"]}
    - {say: 确认, outcome: submitted, has: [补偿款还没有退, 登记维修工单（回执号], sent: {open_ticket: {lease_id: 1}}, state: awaiting_approval}
    - {as: manager2, say: 我的待办, has: [没有等您处理的事]}
    - {as: housekeeper, say: 我的待办, has: [没有等您处理的事]}
    - {as: manager, say: 我的待办, has: ["60.00 元"]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {pay_compensation: {lease_id: 1, amount: 6000}}}
    - {say: 师傅什么时候来, has: [已退补偿 60.00 元]}
- as: tenant
  turns:
    - {say: 热水器坏了三天，报修并申请退60元, outcome: confirm, has: ["60.00 元"]}
    - {say: 确认, outcome: submitted, has: [补偿款还没有退, 登记维修工单（回执号], sent: {open_ticket: {lease_id: 1}}, state: awaiting_approval}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 驳回，当天就修好了, has: [已驳回]}
    - {say: 好了没, outcome: refused, has: [维修工单不受影响]}
    - {say: 师傅什么时候来, has: [热水器], lacks: [已退补偿]}
- as: tenant
  turns:
    - {say: 热水器坏了三天，报修并申请退60元, outcome: confirm, has: ["60.00 元"]}
    - {say: 确认, outcome: submitted, has: [补偿款还没有退, 登记维修工单（回执号], sent: {open_ticket: {lease_id: 1}}, state: awaiting_approval}
    - {as: manager-head, after: "49h", say: 我的待办, has: ["60.00 元"]}
    - {as: manager-head, say: 同意, outcome: done, has: [回执号 R-], sent: {pay_compensation: {lease_id: 1, amount: 6000}}}
- as: tenant2
  turns:
    - {say: 空调坏了一个星期，我要求赔偿, outcome: clarify, has: [多少元]}
    - {say: 一百二, outcome: confirm, has: ["120.00 元"]}
    - {say: 确认, outcome: submitted, sent: {open_ticket: {lease_id: 18}}}
    - {as: manager2, say: 我的待办, has: ["120.00 元"]}
    - {as: manager2, say: 同意, outcome: done, has: [回执号 R-], sent: {pay_compensation: {lease_id: 18, amount: 12000}}}
- as: tenant
  turns:
    - {say: 洗衣机坏了五天，修一下再赔我80块, outcome: confirm, has: ["80.00 元"]}
    - {say: 改成50元, outcome: confirm, has: ["50.00 元"]}
    - {say: 确认, outcome: submitted, sent: {open_ticket: {lease_id: 1}}}
    - {as: manager, say: 我的待办, has: ["50.00 元"]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {pay_compensation: {lease_id: 1, amount: 5000}}}
- as: tenant
  turns:
    - {say: 冰箱坏了两天，修好并赔我5000元, outcome: refused, has: ["2,350.00 元"]}
- as: manager
  turns:
    - {say: 给唐可欣报修，热水器坏了，补偿40元, outcome: confirm, has: ["40.00 元"]}
    - {say: 确认, outcome: submitted, has: [纪云舒], sent: {open_ticket: {lease_id: 3}}}
    - {as: manager, say: 我的待办, has: [没有等您处理的事]}
    - {as: manager-head, say: 我的待办, has: [唐可欣]}
    - {as: manager-head, say: 同意, outcome: done, has: [回执号 R-], sent: {pay_compensation: {lease_id: 3, amount: 4000}}}
# A thing may have the shape of a name.
- as: tenant
  turns:
    - {say: 管道漏水了快来, outcome: clarify, has: [漏水]}
- as: tenant
  turns:
    - {say: 帮高峰报修 他屋里管道漏水了, outcome: refused}
# A danger counts as much in the answer to a question.
- as: tenant
  turns:
    - {say: 我要报修, outcome: clarify}
    - {say: 电闸那里冒烟, outcome: confirm, has: [呼叫值班人, "119"]}
# A flood is urgent, and nobody is asked whether it affects use.
- as: tenant
  turns:
    - {say: 管子裂了满地水, outcome: confirm, has: [紧急工单, 关上水阀]}
    - {say: 确认, outcome: done, has: [值班人已呼叫], sent: {open_urgent_ticket: {lease_id: 1}, page_on_duty: {recipient: housekeeper}}}
    - {say: 人还要多久到, skill: repair_status, has: [【紧急】]}
- {as: tenant, turns: [{say: 厕所淹了, outcome: confirm, has: [紧急工单]}]}
- {as: tenant, turns: [{say: 插座在漏电, outcome: confirm, has: [险情, "119"]}]}
- {as: tenant, turns: [{say: 燃气报警器一直响, outcome: confirm, has: [险情, "119"]}]}
# So is anyone who is locked in or out.
- as: tenant
  turns:
    - {say: 我被锁在厕所出不来, outcome: confirm, has: [有人被困, "119"]}
    - {say: 确认, outcome: done, has: [值班人已呼叫], sent: {open_urgent_ticket: {lease_id: 1}, page_on_duty: {recipient: housekeeper}}}
- {as: tenant, turns: [{say: 门锁失灵了我进不了屋, outcome: confirm, has: [紧急工单]}]}
- {as: tenant, turns: [{say: 花洒的水出不来, outcome: confirm, lacks: [紧急]}]}
# Money that is asked for by the way is part of the same request.
- {as: tenant, turns: [{say: 冰箱坏了三天 修一下顺便补我50块, skill: repair_claim, outcome: confirm, has: ["50.00 元"], lacks: [再提一次]}]}
- {as: tenant, turns: [{say: 冰箱坏了 损失80你们得出, skill: repair_claim, outcome: confirm, has: ["80.00 元"]}]}
- as: tenant
  turns:
    - {say: 冰箱坏了三天 修一下再赔我50块, outcome: confirm}
    - {say: 钱算了 光修就行, skill: repair, outcome: clarify, lacks: ["50.00 元"]}

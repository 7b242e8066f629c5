# Identity, and then signing.
- as: applicant-unverified
  turns:
    - {say: 我要签合同, outcome: refused, has: [先通过身份核验]}
    - {say: 提交身份核验, outcome: clarify, options: [身份证, 护照, 通行证]}
    - {say: 护照, outcome: confirm}
    - {say: 确认, outcome: submitted, has: [孙悦宁]}
    - {as: housekeeper, say: 我的待办, has: [护照]}
    - {as: housekeeper, say: 同意, outcome: done, has: [回执号 R-], sent: {verify_identity: {resident_id: 8, document: passport}}}
    - {say: 我要签约, outcome: confirm, has: ["3,050.00 元"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: ["304室"]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {sign_lease: {lease_id: 8}}}
- as: applicant-failed
  turns:
    - {say: 用身份证重新做一次实名, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: housekeeper, say: 我的待办, has: [袁子航]}
    - {as: housekeeper, say: 同意, outcome: done, has: [回执号 R-], sent: {verify_identity: {resident_id: 14, document: id_card}}}
    - {say: 我是哪天通过实名的, has: ["2026年3月20日通过"]}
- as: housekeeper
  turns:
    - {say: 帮邓皓然用身份证提交核验, outcome: confirm}
    - {say: 确认, outcome: submitted, has: [程立峰]}
    - {as: housekeeper, say: 我的待办, has: [没有等您处理的事]}
    - {as: manager, say: 我的待办, has: [邓皓然]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {verify_identity: {resident_id: 8, document: id_card}}}
- as: tenant
  turns:
    - {say: 我要用身份证做实名认证, outcome: refused, has: [不用再提交]}
- as: applicant
  turns:
    - {say: 合同我看过了，现在签约, outcome: confirm, has: ["2026年4月1日至2027年3月31日", "2,150.00 元", "1,075.00 元"]}
    - {say: 确认, outcome: submitted, has: [尚未生效], state: awaiting_approval}
    - {as: manager, say: 我的待办, has: [许知夏]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {sign_lease: {lease_id: 7}}}
    - {say: 我的合同什么时候到期, has: ["2026年3月20日签署"]}
- as: applicant
  turns:
    - {say: 合同我看过了，现在签约, outcome: confirm, has: ["2026年4月1日至2027年3月31日", "2,150.00 元", "1,075.00 元"]}
    - {say: 确认, outcome: submitted, has: [尚未生效], state: awaiting_approval}
    - {as: manager, say: 我的待办, has: [许知夏]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {sign_lease: {lease_id: 7}}}
    - {say: 撤销签约, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [撤销]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {revoke_signature: {lease_id: 7}}}
    - {say: 合同状态, has: [还没签署]}
- as: applicant
  turns:
    - {say: 合同我看过了，现在签约, outcome: confirm, has: ["2026年4月1日至2027年3月31日", "2,150.00 元", "1,075.00 元"]}
    - {say: 确认, outcome: submitted, has: [尚未生效], state: awaiting_approval}
    - {say: 撤回签约, outcome: cancelled}
    - {as: manager, say: 我的待办, has: [没有等您处理的事]}
- as: applicant
  turns:
    - {say: 合同我看过了，现在签约, outcome: confirm, has: ["2026年4月1日至2027年3月31日", "2,150.00 元", "1,075.00 元"]}
    - {change: "UPDATE leases SET rent_fen = 230000 WHERE id = 7", say: 确认, outcome: refused, state: expired}
- as: tenant
  turns:
    - {say: 我现在要签约, outcome: clarify, has: [没有待签署的租约]}

# Renewal keeps the rent.
- as: tenant
  turns:
    - {say: 我打算续租半年, outcome: confirm, has: ["2026年4月30日", "14,100.00 元"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: ["14,100.00 元"]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {renew_lease: {lease_id: 1, term: half_year}}}
    - {say: 合同哪天到期, has: ["2026年10月29日"]}
- as: tenant
  turns:
    - {say: 我打算续租半年, outcome: confirm, has: ["2026年4月30日", "14,100.00 元"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: ["14,100.00 元"]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {renew_lease: {lease_id: 1, term: half_year}}}
    - {say: 撤销续租, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [撤销]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {revoke_renewal: {lease_id: 1}}}
    - {say: 合同哪天到期, has: [到2026年4月29日到期]}
- as: tenant
  turns:
    - {say: 我想续约, outcome: clarify, options: [三个月, 一学期, 半年, 一年]}
    - {pick: 一年, outcome: confirm, has: ["28,200.00 元"]}
    - {say: 改成三个月, outcome: confirm, has: ["7,050.00 元"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: ["3 个月"]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {renew_lease: {lease_id: 1, term: quarter}}}
- as: tenant
  turns:
    - {say: 我打算续租半年, outcome: confirm, has: ["2026年4月30日", "14,100.00 元"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 驳回，这间要装修}
    - {say: 好了没, outcome: refused, has: [这间要装修]}
- as: tenant
  turns:
    - {say: 我打算续租半年, outcome: confirm, has: ["2026年4月30日", "14,100.00 元"]}
    - {say: 确认, outcome: submitted}
    - {say: 我打算续租半年, outcome: submitted, has: [没有重复提交]}
- as: housekeeper
  turns:
    - {say: 给冯嘉怡续租一年, outcome: confirm, has: ["24,000.00 元"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [冯嘉怡]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {renew_lease: {lease_id: 11, term: year}}}
- as: tenant-overdue
  turns:
    - {say: 我要续租一年, outcome: refused, has: ["2,008.00 元"]}
- as: tenant-ningbo
  turns:
    - {say: 我要续租一年, outcome: refused, has: ["90 天内才能续租"]}
- as: tenant2
  turns:
    - {say: 帮我续租一学期, outcome: refused, has: [没有一学期的租期]}

# Moving out: the manager, the notice, the inspection, finance, the refund.
- as: tenant
  turns:
    - {say: 我4月29号退租, outcome: confirm, has: ["退还 2,350.00 元"]}
    - {say: 确认, outcome: submitted, has: [押金还没有退]}
    - {as: manager, say: 我的待办, has: ["2,350.00 元"]}
    - {as: manager, say: 同意, outcome: submitted, sent: {give_notice: {lease_id: 1, leaves_on: "2026-04-29"}}}
    - {as: finance, say: 我的待办, has: [没有等您处理的事]}
    - {as: housekeeper, after: "40d", say: 我的待办, has: [验房]}
    - {as: housekeeper, say: 同意, outcome: submitted}
    - {as: finance, say: 我的待办, has: ["2,350.00 元"]}
    - {as: finance, say: 同意, outcome: done, has: [回执号 R-], sent: {refund_deposit: {lease_id: 1, amount: 235000}}}
    - {say: 我的押金退了吗, has: ["退还 2,350.00 元"]}
- as: tenant
  turns:
    - {say: 我想月底退房, outcome: confirm, has: ["退还 1,175.00 元"]}
    - {say: 确认, outcome: submitted, has: [押金还没有退]}
    - {as: manager, say: 我的待办, has: ["1,175.00 元"]}
    - {as: manager, say: 同意, outcome: submitted, sent: {give_notice: {lease_id: 1, leaves_on: "2026-03-31"}}}
    - {as: housekeeper, say: 我的待办, has: [验房]}
    - {as: housekeeper, say: 同意, outcome: submitted}
    - {as: finance, say: 我的待办, has: ["1,175.00 元"]}
    - {as: finance, say: 同意, outcome: done, has: [回执号 R-], sent: {refund_deposit: {lease_id: 1, amount: 117500}}}
- as: tenant-owing
  turns:
    - {say: 我要退租, outcome: clarify, has: [哪天]}
    - {say: "4月10号", outcome: confirm, has: [退还 655.50 元]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [唐可欣]}
    - {as: manager, say: 同意, outcome: submitted, sent: {give_notice: {lease_id: 3}}}
    - {as: housekeeper, say: 我的待办, has: [验房]}
    - {as: housekeeper, say: 同意, outcome: submitted}
    - {as: finance, say: 我的待办, has: [唐可欣]}
    - {as: finance, say: 同意, outcome: done, has: [回执号 R-], sent: {refund_deposit: {lease_id: 3, amount: 65550}}}
    - {say: 我还欠钱吗, has: [都缴清了]}

# Damage found at the inspection stops the old sum, and the new one is asked for.
- as: tenant
  turns:
    - {say: 我4月29号退租, outcome: confirm, has: ["退还 2,350.00 元"]}
    - {say: 确认, outcome: submitted, has: [押金还没有退]}
    - {as: manager, say: 我的待办, has: ["2,350.00 元"]}
    - {as: manager, say: 同意, outcome: submitted, sent: {give_notice: {lease_id: 1, leaves_on: "2026-04-29"}}}
    - {as: housekeeper, change: "UPDATE leases SET damage_fen = 20000, inspected_on = '2026-03-20' WHERE id = 1", say: 我的待办, has: [验房]}
    - {as: housekeeper, say: 同意, outcome: submitted}
    - {as: finance, say: 我的待办, has: ["2,350.00 元"]}
    - {as: finance, say: 同意, outcome: handed_off, has: ["不是 2,350.00 元"]}
    - {say: 申请退押金, outcome: confirm, has: ["退还 2,150.00 元"]}
- as: tenant-overdue
  turns:
    - {say: 我下周五退租, outcome: clarify, has: [押金不够抵扣]}
- as: tenant
  turns:
    - {say: 我5月10号退租, outcome: refused, has: ["2026年4月29日"]}

# Only the refund, once the room is inspected.
- as: tenant-inspected
  turns:
    - {say: 请把押金退给我, outcome: confirm, has: ["2,850.00 元", 损坏赔偿 150.00 元]}
    - {say: 确认, outcome: submitted}
    - {as: finance, say: 我的待办, has: [没有等您处理的事]}
    - {as: manager, say: 我的待办, has: ["2,850.00 元"]}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: finance, say: 我的待办, has: ["2,850.00 元"]}
    - {as: finance, say: 同意, outcome: done, has: [回执号 R-], sent: {refund_deposit: {lease_id: 5, amount: 285000}}}
    - {say: 撤销, outcome: refused, has: [不能撤销]}
- as: tenant-inspected
  turns:
    - {say: 退我押金3000元, outcome: confirm, has: ["退还 2,850.00 元"]}
- as: manager
  turns:
    - {say: 给罗一帆办押金退款, outcome: confirm, has: ["2,850.00 元"]}
    - {say: 确认, outcome: submitted, has: [财务复核]}
    - {as: finance, say: 我的待办, has: [罗一帆]}
    - {as: finance, say: 同意, outcome: done, has: [回执号 R-], sent: {refund_deposit: {lease_id: 5, amount: 285000}}}
- as: finance
  turns:
    - {say: 给罗一帆办押金退款, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [罗一帆]}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: finance, say: 我的待办, has: [没有等您处理的事]}
- as: manager2
  turns:
    - {say: 给任博文退押金, outcome: confirm, has: ["3,495.00 元"]}
    - {say: 确认, outcome: submitted}
    - {as: finance, say: 我的待办, has: [没有等您处理的事]}
    - {as: finance2, say: 我的待办, has: [任博文]}
    - {as: finance2, say: 同意, outcome: done, has: [回执号 R-], sent: {refund_deposit: {lease_id: 22, amount: 349500}}}
- as: tenant-leaving
  turns:
    - {say: 我要申请退押金, outcome: refused, has: [还在等验房]}

# Segments, advice and coupons. Most cases first remove the generated crowd, so that each figure follows from the
# planted members of demo/README.md. At 西湖店, 30 to 90 days without a valid purchase then gives eight people:
# V2 (75 days), M12 (70), M14 (65), M10 (60), M13 (52), M17 (48, who has coupon 1), M3 (40) and M6 (35).

# ---- Complete requests
- as: manager
  turns:
    - change: &planted |
        DELETE FROM pos_orders WHERE CAST(SUBSTR(COALESCE(crm_member_id, card_no), 2) AS INTEGER) > 100;
        DELETE FROM visits WHERE CAST(SUBSTR(COALESCE(crm_member_id, card_no), 2) AS INTEGER) > 100;
        DELETE FROM coupons WHERE CAST(SUBSTR(member_id, 2) AS INTEGER) > 100;
        DELETE FROM crm_members WHERE CAST(SUBSTR(id, 2) AS INTEGER) > 100;
        DELETE FROM legacy_cards WHERE CAST(SUBSTR(card_no, 2) AS INTEGER) > 100;
      say: 找出西湖店30到90天没有有效购买的会员
      skill: segment_members
      has: [选出 8 位, 最久的已有 75 天, 拒绝了营销 2 个, 已注销 1 个, 没有记录可算 1 个, 编号 REF-, 第 1 版口径：距上次有效购买的天数, 没有联系任何人]
      lacks: [周建国, 冯小军, V000002, M000012, "1380000"]
- as: manager
  turns:
    # M12 visited 3 days ago, and M15, who has never agreed to marketing, 40.
    - {change: *planted, say: 西湖店30到90天没到店的会员筛一下, has: [选出 6 位, 没有同意营销 1 个, 第 1 版口径：距上次到店的天数]}
- as: manager
  turns:
    - {change: *planted, say: 西湖店30到90天没消费的会员，只要前3个, has: [选出 3 位, 共 8 个, 只取了前 3 个, 最短的 65 天], lacks: [60 天]}
- as: manager
  turns:
    - {change: *planted, say: 本店两个月以上没买过东西的会员有哪些, has: [西湖店 60 天以上, 选出 5 位, 已有 380 天]}
- as: manager
  turns:
    # A refund in full and a test order are no purchases.
    - {change: *planted, say: 找西湖店52到60天没有购买的会员, has: [选出 2 位, 已有 60 天, 最短的 52 天]}
- as: manager
  turns:
    # Ten days ago, M1's purchase had not been made, so her old card's counts.
    - {change: *planted, say: 找西湖店截至3月10日35到35天没有购买的会员, has: [截至2026年3月10日, 选出 1 位, 数据截至2026年3月10日]}
- as: manager2
  turns:
    - {change: *planted, say: 找出西湖店30到90天没有有效购买的会员, has: [选出 1 位, 已有 42 天]}

# ---- Missing conditions
- as: specialist
  turns:
    - &vague {say: 帮我找一批最近没来的会员, outcome: clarify, skill: segment_members, has: [没有到店，还是没有有效购买, 多少天], lacks: [REF-]}
    - {say: 西湖店，30到90天没有有效购买，按9月1日的快照, has: [截至2025年9月1日，西湖店 30 天到 90 天没有有效购买, REF-]}
- as: specialist
  turns:
    - {<<: *vague, change: *planted, options: [西湖店, 滨江店]}
    - {pick: 滨江店, outcome: clarify, options: [没有到店, 没有有效购买]}
    - {pick: 没有有效购买, outcome: clarify, has: [多少天], options: []}
    - {say: 30到90, has: [滨江店, 选出 2 位]}
- as: manager
  turns:
    - {<<: *vague, change: *planted, options: [没有到店, 没有有效购买]}
    - {say: 按有效购买算, outcome: clarify, has: [多少天], lacks: [还是, 哪家门店]}
    - {say: 一到三个月, has: [西湖店, 选出 8 位]}
- as: manager
  turns:
    - {say: 找出30到90天没有有效购买的会员, change: *planted, has: [西湖店, 选出 8 位]}
- {as: manager, turns: [{say: 找出滨江店30到90天没有有效购买的会员, outcome: clarify, lacks: [选出]}]}
- as: manager
  turns:
    - {say: 西湖店最近没消费的会员帮我找出来, outcome: clarify, has: [多少天], lacks: [REF-, 哪家门店]}
- as: manager
  turns:
    - {say: 西湖店有哪些会员最近60天没来, outcome: clarify, options: [没有到店, 没有有效购买], lacks: [多少天]}
    - {say: "1", has: [60 天以上没有到店]}
- as: manager
  turns:
    - {say: 西湖店有哪些会员到店但是60天没买东西, outcome: clarify, options: [没有到店, 没有有效购买]}
- as: hq
  turns:
    - {say: 找出30到90天没有购买的会员, outcome: clarify, options: [西湖店, 滨江店, 万达店, 鼓楼店], lacks: [天河店, 惠州]}
- as: manager
  turns:
    - *vague
    - {say: 西湖店上个月销售额, skill: sales_summary}
- as: manager
  turns:
    - &found {change: *planted, say: 找出西湖店30到90天没有有效购买的会员, skill: segment_members, has: [选出 8 位]}
    - {say: 只要前5个, has: [选出 5 位]}
    - {say: 按到店算呢, has: [没有到店, 共 6 个]}
    - {say: 改成60到180天, has: [60 天到 180 天没有到店]}

# ---- Windows that are none
- as: manager
  turns:
    - {say: 西湖店90到30天没消费的会员, outcome: clarify, code: INVALID_WINDOW, lacks: [REF-]}
    - {say: 30到90天, has: [REF-]}
- as: manager
  turns:
    - {say: 找出西湖店不到30天没消费的会员, outcome: refused, code: INVALID_WINDOW, lacks: [REF-]}
- as: manager
  turns:
    - {say: 找出西湖店截至2026年4月1日30到90天没消费的会员, outcome: refused, code: INVALID_WINDOW, has: [还没到]}
    - {say: 按今天的, has: [截至2026年3月20日]}
- as: manager
  turns:
    - {say: 找出西湖店截至2月30日30到90天没消费的会员, outcome: clarify, code: INVALID_WINDOW}
- as: manager
  turns:
    - {say: 找出西湖店几十天没消费的会员, outcome: clarify, code: INVALID_WINDOW}

# ---- Nobody qualifies
- as: manager
  turns:
    - {say: 找出西湖店超过1000天没消费的会员, has: [没有生成名单], lacks: [REF-]}
- as: manager
  turns:
    - {change: *planted, say: 找西湖店49到51天没有购买的会员, has: [没有生成名单, 拒绝了营销 1 个], lacks: [何静怡]}
- as: manager
  turns:
    - *found
    - {say: 找出西湖店超过1000天没消费的会员, has: [没有生成名单]}
    - {say: 这批人怎么唤回, outcome: clarify, has: [哪一批], lacks: [老客唤回券]}

# ---- Out of scope
- as: manager
  turns:
    - {say: 找出滨江店30到90天没消费的会员, outcome: clarify, code: DENIED_SCOPE, options: [西湖店], lacks: [REF-]}
    - {pick: 西湖店, has: [西湖店 30 天到 90 天]}
- as: hq
  turns:
    - {say: 找出天河店30到90天没消费的会员, outcome: clarify, code: DENIED_SCOPE, lacks: [REF-, 广州]}
- as: clerk
  turns:
    - {say: 找出西湖店30到90天没消费的会员, outcome: refused, code: DENIED_SCOPE}
- as: manager-no-scope
  turns:
    - {say: 找出30到90天没消费的会员, outcome: refused, code: DENIED_SCOPE}
- as: manager
  turns:
    - *found
    - &denied {as: manager2, say: "给{reference}出个唤回方案", outcome: refused, code: DENIED_SCOPE, has: [没有这个名单编号], lacks: [西湖店]}
    - {<<: *denied, as: manager-binjiang}
    - {<<: *denied, as: manager, say: 给REF-BCDFGHJKLMNPQRSTVWXZ出个唤回方案}
    - {<<: *denied, say: "给{reference}发老客唤回券"}
- as: specialist
  turns:
    - *found
    - {<<: *denied, as: specialist, change: "DELETE FROM account_stores WHERE account_id = 'specialist' AND store_id = 1"}
- as: manager
  turns:
    - *found
    - {as: clerk, say: "给{reference}发老客唤回券", outcome: refused, code: DENIED_SCOPE}

# ---- Advice
- as: manager
  turns:
    - *found
    - say: 这批人该怎么唤回
      skill: propose_operation
      has:
        - 有 3 个方案
        - 老客唤回券（规则第 2 版，满 199.00 元减 30.00 元
        - 可发 7 人，每张成本 30.00 元，共 210.00 元，预算还剩 1,470.00 元
        - 1 人已经领过
        - 可发 1 人，每张成本 60.00 元
        - 理由
        - 还要您定的
        - 没有发券
      lacks: [换季清仓券, 周年庆券, 百元神券, 周建国]
- as: manager
  turns:
    - {change: *planted, say: 找西湖店30到90天没消费的会员，再给个运营建议, has: [选出 8 位, 有 3 个方案]}
- as: manager
  turns:
    - {say: 给这批会员出个唤回方案吧, outcome: clarify, skill: propose_operation, has: [名单编号]}
- as: manager
  turns:
    - {say: 给会员M000003和M000006出个运营方案, outcome: refused, lacks: [老客唤回券]}
- as: specialist
  turns:
    - *found
    - {say: 找出滨江店30到90天没有有效购买的会员, has: [选出 2 位]}
    - {say: 出个唤回方案, has: [滨江店的这批会员, 可发 2 人]}
    - {say: "{first_reference}适合什么活动", has: [西湖店的这批会员, 可发 7 人]}
- as: specialist
  turns:
    - {change: *planted, say: 西湖店和滨江店30到90天没消费的会员, has: [选出 8 位, 选出 2 位]}
    - {say: 这批人怎么唤回, outcome: clarify, has: [哪一批]}
    - {say: "{reference}", has: [滨江店的这批会员]}
- as: manager
  turns:
    # Someone who has bought since is still in the segment, and no longer meets the rule.
    - *found
    - change: &m6_buys INSERT INTO pos_orders VALUES ('S999999', 1, 1, 'M000006', NULL, '2026-03-20', '电饭煲 FB40', 32900, 0, 0)
      say: 这批人该怎么唤回
      has: [可发 6 人，每张成本 30.00 元, 1 人不符合这条规则。1 人已经领过]
- as: manager-wanda
  turns:
    - &wanda {say: 找出万达店30到90天没有有效购买的会员, skill: segment_members}
    - {say: 这批人该怎么唤回, has: [预算还剩 60.00 元，不够]}

# ---- No policy
- as: manager-gulou
  turns:
    - &gulou {say: 找出鼓楼店30到90天没有有效购买的会员, has: [REF-]}
    - {say: 这批人该怎么唤回, outcome: refused, code: POLICY_UNAVAILABLE, has: [没有生效的活动规则], lacks: [元]}
    - {say: 那就给他们发券吧, outcome: clarify, code: POLICY_UNAVAILABLE, options: []}
- as: manager
  turns:
    - {change: *planted, say: 找西湖店超过一年没有购买的会员, has: [选出 1 位]}
    - {say: 这批人该怎么唤回, outcome: refused, code: POLICY_UNAVAILABLE, has: [都不适用], lacks: [元]}
- as: manager
  turns:
    - *found
    - {change: "UPDATE campaigns SET status = 'paused'", say: 这批人该怎么唤回, outcome: refused, code: POLICY_UNAVAILABLE}
- as: manager
  turns:
    - *found
    - {say: 给这批人发百元神券, outcome: refused, code: POLICY_UNAVAILABLE}
    - {say: 给这批人发换季清仓券, outcome: refused, code: POLICY_UNAVAILABLE}
    - {say: 给这批人发周年庆券, outcome: refused, code: POLICY_UNAVAILABLE}
- as: manager
  turns:
    - *found
    - {say: 给这批人每人发一张五折券, outcome: clarify, options: [老客唤回券, 金卡焕新券, 回店有礼券]}

# ---- Stale
- as: manager
  turns:
    - *found
    - {after: 25h, say: 这批人该怎么唤回, outcome: refused, code: STALE_SEGMENT, has: [不会自动重算], lacks: [老客唤回券]}
    - {say: 给这批人发老客唤回券, outcome: refused, code: STALE_SEGMENT}
    - {say: 找出西湖店30到90天没有有效购买的会员, has: [选出 8 位]}
    - {say: 这批人该怎么唤回, has: [可发 7 人]}
- as: manager
  turns:
    - *found
    - {after: 1435m, say: 给这批人发老客唤回券, outcome: confirm}
    - {after: 10m, say: 确认, outcome: refused, code: STALE_SEGMENT, state: expired}

# ---- Coupons
- as: manager
  turns:
    - *found
    - &proposed
      say: 给这批人发老客唤回券
      outcome: confirm
      skill: issue_coupon
      has: [西湖店的 7 位会员, 满 199.00 元减 30.00 元, 规则第 2 版, 占用预算 210.00 元, 里的 7 个（共 8 个）, 有 1 位会员已经领过, 总部审批]
    - &confirmed {say: 确认, outcome: submitted, state: awaiting_approval, has: [秦望舒]}
    - &listed {as: hq, say: 我的待办, has: [发一张], lacks: [周建国, M000003]}
    - &issued
      as: hq
      say: 同意发券
      outcome: done
      has: [回执号]
      sent:
        issue_coupon:
          {campaign_id: 1, store_id: 1, member_ids: [V000002, M000012, M000014, M000010, M000013, M000003, M000006]}
    - {say: 给这批人发老客唤回券, outcome: refused, code: ALREADY_ISSUED}
- as: specialist
  turns:
    - *found
    - {say: 给他们发券吧, outcome: clarify, options: [老客唤回券, 金卡焕新券, 回店有礼券]}
    - {pick: 金卡焕新券, outcome: confirm, has: [1 位会员, 60.00 元, 有 7 位会员今天不符合]}
    - *confirmed
    - *listed
    - {<<: *issued, sent: {issue_coupon: {campaign_id: 2, member_ids: [M000010]}}}
- as: manager2
  turns:
    - {change: *planted, say: 找出西湖店30到90天没有有效购买的会员, skill: segment_members}
    - {say: "给{reference}发老客唤回券", outcome: confirm, has: [满 149.00 元减 25.00 元]}
    - {say: 确认, outcome: submitted, has: [霍景行]}
    - {as: hq, say: 我的待办, lacks: [老客唤回券]}
    - {<<: *listed, as: hq2}
    - {<<: *issued, as: hq2, sent: {issue_coupon: {campaign_id: 7, store_id: 5, member_ids: [M000020]}}}
- as: hq
  turns:
    - *found
    - *proposed
    - {say: 确认, outcome: submitted, has: [傅远山]}
- as: manager
  turns:
    - {say: 给沉默会员发老客唤回券吧, outcome: clarify, has: [名单编号]}
- as: manager
  turns:
    - *found
    - {say: 给陈国华发一张老客唤回券, outcome: refused}
- as: manager
  turns:
    - *found
    - *proposed
    - {say: 取消, outcome: cancelled}
- as: manager
  turns:
    - *found
    - *proposed
    - {say: 嗯, outcome: confirm, state: proposed}
- as: manager
  turns:
    - *found
    - *proposed
    - *confirmed
    - {say: 给这批人发老客唤回券, outcome: submitted, state: awaiting_approval}
    - *listed
    - {as: hq, say: 驳回发券, has: [已驳回]}
    - {say: 好了没, outcome: refused, state: rejected}
- as: manager
  turns:
    - *found
    - {say: 找西湖店65到75天没有购买的会员, skill: segment_members, has: [选出 3 位]}
    - {say: 给这批人发金卡焕新券, outcome: refused, code: NOT_ELIGIBLE}
- as: manager
  turns:
    # Both of 林晓梅's records have orders in the window, and she is one person.
    - {change: *planted, say: 谢谢, outcome: unsupported}
    - change: UPDATE pos_orders SET sold_on = '2026-02-05' WHERE crm_member_id = 'M000001'
      say: 找西湖店41到46天没有购买的会员
      has: [选出 1 位, 已有 43 天]
    - {say: 给这批人发老客唤回券, outcome: confirm, has: [1 位会员, 30.00 元]}
    - *confirmed
    - *listed
    - {<<: *issued, sent: {issue_coupon: {member_ids: [M000001]}}}
- as: manager
  turns:
    # Her old card has had the coupon, from a store that this manager cannot see.
    - {change: *planted, say: 谢谢, outcome: unsupported}
    - change: |
        UPDATE pos_orders SET sold_on = '2026-02-05' WHERE crm_member_id = 'M000001';
        INSERT INTO coupons VALUES (999, 1, 1, 2, 'V000001', '2026-03-10', '2026-04-09', 3000, 'issued');
      say: 找西湖店41到46天没有购买的会员
    - {say: 给这批人发老客唤回券, outcome: refused, code: ALREADY_ISSUED, lacks: [滨江店]}

# ---- Consent, rules and budgets that change
- as: manager
  turns:
    - *found
    - change: &withdrawn UPDATE crm_members SET marketing = 'refused' WHERE id = 'M000003'
      say: 给这批人发老客唤回券
      outcome: confirm
      has: [6 位会员, 有 1 位会员已经撤回营销授权]
- as: manager
  turns:
    - *found
    - *proposed
    - {change: *withdrawn, say: 确认, outcome: refused, code: NO_CONSENT, state: expired}
- as: manager
  turns:
    - *found
    - *proposed
    - *confirmed
    - *listed
    - &stopped {as: hq, change: *withdrawn, say: 同意发券, outcome: handed_off, state: failed, code: NO_CONSENT}
    - {say: 给这批人发老客唤回券, outcome: confirm, has: [6 位会员]}
- as: manager
  turns:
    - *found
    - *proposed
    - *confirmed
    - *listed
    - {<<: *stopped, change: *m6_buys, code: NOT_ELIGIBLE}
- as: manager
  turns:
    - *found
    - *proposed
    - *confirmed
    - *listed
    - {<<: *stopped, change: UPDATE campaign_budgets SET amount_fen = 23999 WHERE campaign_id = 1, code: BUDGET_EXCEEDED}
- as: manager
  turns:
    # The budget is met to the fen, and someone who has become eligible since is not added.
    - *found
    - *proposed
    - *confirmed
    - *listed
    - <<: *issued
      change: |
        UPDATE campaign_budgets SET amount_fen = 24000 WHERE campaign_id = 1;
        UPDATE crm_members SET status = 'active' WHERE id = 'M000016';
- as: manager
  turns:
    # V2 is on the rule's last day when it is proposed, and past it when it is approved.
    - *found
    - {<<: *proposed, change: "UPDATE pos_orders SET sold_on = '2025-12-20' WHERE card_no = 'V000002'"}
    - *confirmed
    - {<<: *listed, after: 20h}
    - *issued
- as: manager-wanda
  turns:
    - *wanda
    - {say: 给这批人发老客唤回券, outcome: refused, code: BUDGET_EXCEEDED, has: [只剩 60.00 元]}
    - {say: 找出万达店30到90天没有有效购买的会员，前2个, has: [选出 2 位]}
    - {say: 给这批人发老客唤回券, outcome: confirm, has: [占用预算 60.00 元]}

# ---- Taking coupons back
- as: manager
  turns:
    - *found
    - *proposed
    - *confirmed
    - *listed
    - *issued
    - {say: 撤销, outcome: confirm}
    - *confirmed
    - *listed
    - {<<: *issued, sent: {revoke_coupon: {campaign_id: 1, store_id: 1}}}
    - *proposed
- as: manager
  turns:
    - *found
    - *proposed
    - *confirmed
    - *listed
    - *issued
    - change: UPDATE coupons SET status = 'redeemed' WHERE campaign_id = 1 AND member_id = 'M000006'
      say: 撤销
      outcome: refused
      has: [已经有人核销]
- as: manager
  turns:
    - {say: 昨天卖了多少, skill: sales_summary}
    - {say: 店里会员数是多少, outcome: clarify, has: [不止一种含义]}

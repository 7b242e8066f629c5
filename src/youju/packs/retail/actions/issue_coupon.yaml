title: 发券
version: 1
risk: L3
touches: [money]
words: [发优惠券, 发放]
roles: [store_manager, specialist, head_office]

inputs:
  segment:
    label: 名单
    type: snapshot
    of: member
    ask: 发给哪一批会员？请发名单编号；还没有名单的话，先说「帮我找一批最近没来的会员」。
  store_id: {label: 门店, type: record, of: store, ask: 用哪家门店的预算？}
  campaign_id: {label: 活动, type: record, of: campaign, show: "{{ name }}（满 {{ threshold }}减 {{ face }}）", ask: 发哪个活动的券？}

preconditions:
  in_force:
    needs: |
      SELECT version AS rule_version, valid_days, basis, idle_min_days, idle_max_days, least_tier FROM campaign_at_store
      WHERE campaign_id = :campaign_id AND store_id = :store_id AND in_force = 1
    otherwise: "{{ campaign_id }}现在在{{ store_id }}没有生效，不能发。"
    code: POLICY_UNAVAILABLE
  consent:
    needs: SELECT person FROM person_standing WHERE person IN :segment AND barred IS NULL
    narrows: segment
    otherwise: 有 {{ dropped }} 位会员已经撤回营销授权、注销或并入了别的档案，不能发给他们。
    code: NO_CONSENT
  eligible:
    needs: |
      SELECT person FROM campaign_for_person
      WHERE campaign_id = :campaign_id AND store_id = :store_id AND person IN :segment AND eligible = 1
    narrows: segment
    otherwise: 有 {{ dropped }} 位会员今天不符合这个活动的天数或等级要求，不能发给他们。
    code: NOT_ELIGIBLE
    # Someone who passes the rule's last day while the approval waits is no reason to stop. One who comes back is.
    until: head_office
  still_away:
    needs: |
      SELECT person FROM campaign_for_person
      WHERE campaign_id = :campaign_id AND store_id = :store_id AND person IN :segment AND ranked = 1 AND idle_days >= idle_min_days
    narrows: segment
    otherwise: 有 {{ dropped }} 位会员已经回来过，或者等级变了，不能发给他们。
    code: NOT_ELIGIBLE
  first_time:
    needs: |
      SELECT person FROM campaign_for_person
      WHERE campaign_id = :campaign_id AND store_id = :store_id AND person IN :segment AND has_one = 0
    narrows: segment
    otherwise: 有 {{ dropped }} 位会员已经领过这个活动的券，不能再发给他们。
    code: ALREADY_ISSUED
  budget:
    forbids: |
      SELECT SUM(c.cost) AS needed, MAX(c.budget_left) AS budget_left, MAX(c.cost) AS each_costs
      FROM campaign_at_store c JOIN person_standing p ON p.person IN :segment
      WHERE c.campaign_id = :campaign_id AND c.store_id = :store_id
      GROUP BY c.campaign_id HAVING SUM(c.cost) > MAX(c.budget_left)
    columns:
      needed: {label: 总成本, type: money}
      budget_left: {label: 剩余预算, type: money}
      each_costs: {label: 每张成本, type: money}
    otherwise: |
      这批券要 {{ needed }}（每张 {{ each_costs }}），而{{ store_id }}这个活动的预算只剩 {{ budget_left }}，不能发。
      可以重新筛选并限定人数，或请总部追加预算。
    code: BUDGET_EXCEEDED
  cost:
    needs: |
      SELECT COUNT(*) AS headcount, SUM(c.cost) AS total
      FROM campaign c JOIN person_standing p ON p.person IN :segment WHERE c.id = :campaign_id
    columns:
      headcount: {label: 人数, unit: 位}
      total: {label: 总成本, type: money}
    otherwise: 没有可以发券的会员。
    code: NOT_ELIGIBLE

summary: |
  给{{ store_id }}的 {{ headcount }}会员各发一张{{ campaign_id }}，规则第 {{ rule_version }} 版，{{ valid_days }}内有效，
  占用预算 {{ total }}；对象是{{ segment }}

gate:
  head_office: {label: 总部审批, to: head_office, within: 24h, escalate: [superior]}

tools: [issue_coupon, revoke_coupon]
steps:
  issue: {kind: write, label: 发放优惠券, tool: issue_coupon, with: {member_ids: segment_keys}}
receipts: [issue]
# The whole campaign, and not one store's budget: a member of two stores still gets only one coupon.
lock: campaign {{ campaign_id }}
undo:
  steps: {issue: revoke_coupon}
  preconditions:
    unused:
      forbids: |
        SELECT campaign_name FROM coupon
        WHERE campaign_id = :campaign_id AND store_id = :store_id AND person IN :segment AND status = 'redeemed'
      otherwise: 这批券已经有人核销，不能整批撤回。

say:
  done: 券已发出，回执号 {{ receipt }}。

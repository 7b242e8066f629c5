title: 调整发放量
version: 1
risk: L3
touches: [money]
words: [发放量, 券的额度, 改额度]
roles: [marketer, manager]

inputs:
  coupon_id:
    label: 优惠券
    type: record
    of: coupon
    show: "{{ name }}（满 {{ threshold }}减 {{ face }}）"
    ask: 要调整哪一张券？
  operation: {label: 调整方式, type: choice, choices: {raise: 增加, lower: 减少, set: 改为}, ask: 是增加、减少，还是改为这个总数？}
  copies: {label: 张数, type: number, ask: 多少张？}

# The quota is frozen, so of two requests that saw the same one only the first is carried out.
preconditions:
  not_over:
    needs: SELECT quota FROM coupon WHERE id = :coupon_id AND ends_on >= :today
    otherwise: "{{ coupon_id }}已经过期，不能再调整。"
  whole:
    forbids: SELECT id FROM coupon WHERE id = :coupon_id AND (:copies < 1 OR :copies > 1000000 OR :copies <> ROUND(:copies))
    when: {copies: true}
    otherwise: 张数要是一百万以内的正整数。
  covers_claims:
    needs: |
      SELECT new_quota FROM (
        SELECT quota - remaining AS claimed,
               CASE :operation WHEN 'raise' THEN quota + :copies WHEN 'lower' THEN quota - :copies ELSE :copies END AS new_quota
        FROM coupon WHERE id = :coupon_id
      ) c WHERE new_quota >= claimed
    when: {operation: true, copies: true}
    columns: {new_quota: {label: 调整后的发放量, type: number, unit: 张}}
    otherwise: "{{ coupon_id }}的发放量不能少于已经领走的张数。可以问我「券领了多少」。"
  differs:
    forbids: SELECT id FROM coupon WHERE id = :coupon_id AND :operation = 'set' AND quota = :copies
    when: {operation: true, copies: true}
    otherwise: "{{ coupon_id }}的发放量本来就是这个数，不用调整。"

summary: 把{{ coupon_id }}的发放量从 {{ quota }}改为 {{ new_quota }}

gate:
  manager: {label: 店长审批, to: manager, within: 24h, escalate: superior}

tools: [set_quota]
steps:
  change: {kind: write, label: 调整发放量, tool: set_quota}
receipts: [change]
# The lock of `issue_coupon`, so nobody claims between the check and the change.
lock: coupon {{ coupon_id }}
undo: none

say:
  done: "{{ coupon_id }}的发放量已调整，回执号 {{ receipt }}。"

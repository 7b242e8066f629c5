zh:
  title: 技能市场
  lede: 按租户启用技能，或者把技能导出，装到别的系统里。启用、停用和安装都要走发布流程。
  install_title: 安装技能
  install: 安装
  archive: 技能包
  archive_hint: 从有据导出的 zip，不超过 1 MiB。里面只有文本，安装时不运行任何代码。
  leave_off: 先不启用，由各租户自己决定
  domain: 领域
  version: 版本
  on: 已启用
  off: 已停用
  own: 本租户专有
  risks: {L0: 只读, L1: 本人确认, L2: 需要审批, L3: 需要他人审批}
  uses: 近 30 天使用
  cases: 用例
  examples: 例句
  enable: 启用
  disable: 停用
  enabling: 启用技能「{name}」
  disabling: 停用技能「{name}」
  edit: 编辑
  export: 导出
  offer: 推广到全部租户
  offer_sure: 它的措辞和例句将对所有租户可见，用户的原话除外。确认里面没有这个租户自己的信息了吗？
  none: 还没有技能
  no_match: 没有符合条件的技能

en:
  title: Skill market
  lede: Turn skills on for each tenant, or export one and install it elsewhere. Enabling, disabling and installing are releases like any other.
  install_title: Install a skill
  install: Install
  archive: Archive
  archive_hint: A zip that Youju exported, of at most 1 MiB. It holds only text, and installing it runs no code.
  leave_off: Leave it off, for each tenant to enable
  domain: Domain
  version: Version
  on: On
  off: Off
  own: This tenant's own
  risks: {L0: reads only, L1: asker confirms, L2: needs approval, L3: another approves}
  uses: Uses in 30 days
  cases: Cases
  examples: Examples
  enable: Enable
  disable: Disable
  enabling: Enable the skill {name}
  disabling: Disable the skill {name}
  edit: Edit
  export: Export
  offer: Offer to all tenants
  offer_sure: Every tenant will see its wording and examples, though not askers' own sentences. Is there nothing in it that is this tenant's alone?
  none: There are no skills yet
  no_match: No skill matches

# What people type in a chat app. Each is a regular expression for a whole message.
channel_words_bind: 绑定码?|bind
channel_words_unbind: 解除?绑定?|取消绑定
channel_words_person: .{0,10}(?:人工|客服|找人|找个人).{0,30}
channel_words_leave: 取消人工(?:服务)?|不用人工了?
channel_words_console: (?:我要|我想|帮我|请)?(?:登录|登陆|打开|进入?)(?:一下)?(?:控制台|后台|管理后台|网页版)|(?:给我)?(?:发个)?登录链接|控制台

channel_stranger: |
  我还不知道您是谁，所以不能查询或办理：这个聊天账号没有绑定，或者对应的账号已经停用。
  拿到绑定码后，请私聊我「绑定 绑定码」。{% if help %}{{ help }}{% endif %}
  登录不了或没有绑定码，请回复「转人工」。（您在这里的编号是 {{ sender }}）
channel_stranger_name: 未核实身份的用户 {{ sender }}
channel_stranger_summary: |
  {{ name }}在「{{ channel }}」请求人工帮助。{% if subject %}这个聊天账号绑定的是 {{ subject }}，该账号现在不能在这里使用。{% endif %}
  告知任何信息或发给绑定码之前，请先通过别的途径核实身份。对方说：「{{ said }}」
channel_stranger_handed_off: 已转给{{ owner }}，对方会在 {{ due }} 前处理。您在这里说的话我会转达；不需要了可以说「取消人工」。
channel_stranger_withdrawn: 好的，不再等人工了。
channel_bound: 已绑定到{{ name }}的账号，现在可以提问了；想评价回答，可以说「打3分」（1 到 5 分）。不是您本人请回复「解除绑定」。
channel_unbound: 已解除绑定。
channel_bound_by_lookup: 这个聊天账号是在业务系统里对应到您的，要解除请联系管理员。
channel_code_wrong: 绑定码不对、已经用过或已过期，请重新获取。
channel_code_locked: 绑定码错的次数太多，请一小时后再试，或回复「转人工」。
channel_code_in_group: 发在群里的绑定码别人也看得到，已经作废。请重新获取后私聊我。
channel_in_private: 已私聊回复您。没有收到的话，请私聊我再问一次。
channel_unreadable: 这条消息我读不了，请用文字告诉我。
channel_hasty: 这条消息是在看到我上面的回复之前发出的，没有据此办理。请看过再回复。
channel_which: 刚才还来了一条通知，我不确定您说的是哪一件，没有办理。是通知里的，请回复{% for label in labels %}「{{ label }} {{ number }}」{% endfor %}；是之前说的那件，请再说一次。
channel_qualified: 编号后面还有别的话，我怕理解错，没有据此办理。确定的话，请只回复到编号为止。
channel_not_yours: 这个按钮不是发给您的，或者已经失效。
channel_choose: 请选择：
channel_choose_number: （可以直接回复序号）
channel_type_to_choose: 可以回复{% for label in labels %}「{{ label }} {{ number }}」{% endfor %}{% if notes %}，后面可以写意见{% endif %}。
channel_task: 【待办】{{ summary }}（{{ due }} 前）
channel_task_handoff: 要答复对方请说「回复：…」。
channel_digest: 有 {{ count }} 条新消息：
channel_digest_tasks: 回复「有什么等我处理」可以查看和处理待办。
channel_pictures_attached: 已附上 {{ count }} 张图片。
channel_pictures_held: 收到 {{ count }} 张图片。我看不懂图片，会把它附在您 {{ minutes }} 分钟内提交的申请或人工服务上。
channel_pictures_lost: 有 {{ count }} 张图片没能收下（太大、太多、格式不支持或下载失败）。
channel_pictures_sent: "{{ name }}为「{{ title }}」发来 {{ count }} 张图片。"
channel_link: 登录控制台（{{ minutes }} 分钟内有效，只能用一次，请不要转发）：{{ link }}
channel_no_link: 这里还没有设置控制台的地址，请联系管理员。
channel_code_issued: 管理员{{ name }}为您的账号生成了一个聊天软件的绑定码。如果不是您要的，请到控制台的「聊天账号」页查看并解除绑定。

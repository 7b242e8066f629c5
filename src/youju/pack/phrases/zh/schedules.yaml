scheduled: "【{{ title }}】{{ text }}"
scheduled_tasks: 已生成 {{ count }} 项待办{% if owners %}，交给{{ owners | join("、") }}{% endif %}。
schedule_not_found: 没有这项定时任务，或者您的身份不能订阅它。
schedule_configured: 这项定时任务是在配置里指定的，不能在这里取消。

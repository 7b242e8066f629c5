action_not_found: 没有找到这项申请。
task_not_found: 没有找到这项待办。
task_closed: 这项待办已经处理过或已经结束。
decision_invalid: 这项待办不能这样处理。
receipt_required: 没有回执不能算办成。请填上业务系统里的回执号；没有生效的请驳回或重试。
too_late: 这项申请已经发给业务系统或已经结束，不能取消了。
stand_in_not_found: 这个人不能代您处理待办。
empty_message: 消息是空的，请输入要问的内容。
message_too_long: 消息有 {{ length }} 个字，超过了 {{ limit }} 字的上限，请缩短后再发。
account_unknown: 账号不存在或已停用。
scope_too_large: 您的账号关联的范围超过了 {{ limit }} 项的上限，请联系管理员。
conversation_not_found: 没有找到这段对话。
turn_not_found: 没有找到这条记录。
database_unreachable: 现在连不上业务数据库，请稍后再试。
database_locked: 业务数据库正被其他操作锁定，请稍后再试。
database_timeout: 业务数据库查询超时，请缩小时间或范围后再试。
database_mismatch: 业务数据库缺少需要的字段，或者数据格式与配置不符，请联系管理员。
tool_unreachable: 现在连不上提供这项信息的系统，请稍后再试。
tool_failed: 提供这项信息的系统没能完成查询，请稍后再试；一直这样请联系管理员。
tool_mismatch: 提供这项信息的系统与配置的数据格式不符，请联系管理员。
internal_error: 系统出了问题，这条消息没有处理，已经留下记录。
store_unavailable: 对话记录暂时无法保存，这条消息没有处理，请稍后再试。

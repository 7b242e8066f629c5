merged_too_many: 已合并的记录超过了 {{ limit }} 条的上限，无法按人统计，请联系管理员。

# Words that sound like a yes confirm nothing.
- as: worker
  turns:
    - {say: 下周一请假, outcome: confirm}
    - {say: 哦 这样啊, outcome: confirm, has: [还没有办理]}
    - {say: 是这样的, outcome: confirm, has: [还没有办理]}
    - {say: 这样吧, outcome: confirm, has: [还没有办理]}
    - {say: 发给我, outcome: confirm, has: [还没有办理]}
    - {say: 那就这样吧, outcome: submitted}
    - {say: 改成周三, outcome: submitted, has: [不能修改]}
    - {say: 那不改了, outcome: unsupported}
    - {say: 不用改了, outcome: unsupported, has: [好的]}
    - {say: 请假批了吗, outcome: submitted}
    - {say: 还能撤回吗, outcome: clarify}
    - {say: 啊？, outcome: clarify}
    - {say: 请假批了吗, outcome: submitted}
# A decision that may be a slip is shown first.
- as: worker
  turns:
    - {say: 下周一请假, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: w45, after: 1m, say: 下周二请假, outcome: confirm}
    - {as: w45, say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 第一个驳回 第二个再看看 其他的同意, outcome: confirm, has: [驳回下面 1 件, 同意下面 1 件]}
    - {as: manager, say: 取消, outcome: cancelled}
    - {as: manager, say: 同意第一个 驳回第二个 不对 反了, outcome: confirm}
    - {as: manager, say: 取消, outcome: cancelled}
    - {as: manager, say: 同意李四的 算了, outcome: confirm}
    - {as: manager, say: 取消, outcome: cancelled}
    - {as: manager, say: 驳回李四的 哦不对 说错了, outcome: confirm}
    - {as: manager, say: 取消, outcome: cancelled}
    - {as: manager, say: 驳回李四的 日期不对, has: [已驳回]}
    - {as: manager, say: 好 批了, outcome: confirm}
    - {as: manager, say: 我已经同意了, outcome: confirm}

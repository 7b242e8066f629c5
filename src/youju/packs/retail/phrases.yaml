# The only values that a retail metric finds unknown are the members of orders.
figure_unknown_report: （另有 {{ count }} 笔订单没有留会员信息，不计入{{ label }}。）

"""Invented faults, from which the history is generated. They are far tidier than real tickets."""

from typing import NamedTuple

from .makers import CHILLER, COMPRESSOR, COOLING, ELECTRICAL, LINES, MECHANICAL, PACKER, PARTS, SOFTWARE


class Fault(NamedTuple):
    lines: tuple[int, ...]
    wordings: str
    """Parted by `|`."""
    fixes: dict[int, str]
    """By the group that it turns out to belong to. With several, the words do not tell which."""


_ANY, _AIR, _PACK, _COLD = tuple(LINES), (COMPRESSOR,), (PACKER,), (CHILLER,)

FAULTS = [
    Fault(_ANY, "一开机就跳闸|空开老是跳|漏电保护器跳闸|运行中突然跳闸断电", {ELECTRICAL: "更换破损的电机电缆"}),
    Fault(_ANY, "接触器吸合不上|接触器烧了|电控柜里有焦味|继电器不动作", {ELECTRICAL: "更换接触器和继电器"}),
    Fault(_ANY, "电机嗡嗡响不转|报相序错误|电源缺相报警|电机过载保护", {ELECTRICAL: "重接进线并紧固端子"}),
    Fault(_ANY, "变频器报过流|变频器过压报警|变频器不上电", {ELECTRICAL: "更换变频器驱动板"}),
    Fault(_ANY, "外壳带电麻手|保险丝反复烧断|电源指示灯不亮", {ELECTRICAL: "排除接地故障"}),
    Fault(_PACK, "加热管不热|光电眼没信号|伺服驱动器报警|接近开关失灵", {ELECTRICAL: "更换损坏的元件并重新接线"}),
    Fault(_ANY, "轴承异响|运转时有金属摩擦声|机身振动很大|噪音大，咔咔响", {MECHANICAL: "更换轴承并重新对中"}),
    Fault(_AIR, "机头漏油|油管接头渗油|地上漏了一滩油|油封漏油", {MECHANICAL: "更换油封和接头"}),
    Fault(_AIR, "皮带打滑|皮带断了|联轴器碎了|机头卡死盘不动", {MECHANICAL: "更换传动件并调整张力"}),
    Fault(_AIR, "进气阀关不严|安全阀一直喷气|管路漏气|排气温度高停机", {MECHANICAL: "清洗阀组和散热器"}),
    Fault(_PACK, "切刀切不断膜|老是卡膜|链条松了跳齿|下料口堵料|封口不严", {MECHANICAL: "调整刀座、压轮和链条"}),
    Fault(_ANY, "触摸屏死机|操作界面卡住不动|开机进不去主界面|系统反复重启", {SOFTWARE: "重刷人机界面程序"}),
    Fault(_ANY, "远程监控连不上|手机上看不到运行数据|数据上传中断|PLC通讯超时", {SOFTWARE: "重新配置网关"}),
    Fault(_ANY, "程序升级失败|升级后参数丢失|提示授权过期|密码忘了登录不上", {SOFTWARE: "恢复程序和授权"}),
    Fault(_PACK, "配方调不出来|参数保存不了|产量报表导不出来|计数统计不对", {SOFTWARE: "修复配方数据并升级程序"}),
    Fault(_COLD, "不制冷|水温降不下来|制冷效果很差|出水忽冷忽热", {COOLING: "检漏并补充冷媒"}),
    Fault(_COLD, "冷媒泄漏|低压报警|缺氟，压力表很低|视液镜里全是气泡", {COOLING: "补焊漏点后抽真空加氟"}),
    Fault(_COLD, "高压报警|冷凝器脏堵|冷凝压力过高停机", {COOLING: "清洗冷凝器"}),
    Fault(_COLD, "蒸发器结冰|膨胀阀结霜严重|回气管结霜|防冻保护报警", {COOLING: "更换膨胀阀并调整过热度"}),
    Fault(_AIR, "需要一套空滤油滤|油分芯到期，请寄一个|申请保养耗材|要两桶专用润滑油", {PARTS: "保养件已寄到并签收"}),
    Fault(_ANY, "寄来的配件型号不对|备件少发了一件|配件包装破损要补发|申请领一套易损件", {PARTS: "已补发并签收"}),
    Fault(_PACK, "需要备用切刀两把|申请补一批色带|要一条备用输送带，寄过来就行", {PARTS: "备件已寄到并签收"}),
    Fault(_ANY, "启动不了|运行一会儿自己停", {ELECTRICAL: "更换启动回路的按钮", MECHANICAL: "清除卡阻"}),
    Fault(_ANY, "屏幕不亮|显示的数值乱跳", {ELECTRICAL: "更换开关电源", SOFTWARE: "重刷显示程序"}),
    Fault(_COLD, "温度控制不准", {COOLING: "调整冷媒充注量", ELECTRICAL: "更换温度探头"}),
]

OPENINGS = ["", "", "", "", "今天早上", "夜班发现", "二号车间的", "刚保养完，", "你好，", "从上周开始", "客户来电："]
CLOSINGS = ["", "", "", "", "，请尽快处理", "，影响生产了", "，麻烦安排一下", "，已经第二次了", "，谢谢", "，等回复"]

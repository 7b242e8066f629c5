compressors.md: {title: 螺杆空压机使用手册, collections: [manuals], facets: {model: [KY-75A, KY-37A, KY-75]}}
compressor-90v.md: {title: 永磁变频空压机使用手册, collections: [manuals], facets: {model: KY-90V}}
packers.md: {title: 自动包装机使用手册, collections: [manuals], facets: {model: [BZ300, BZ600]}}
chillers.md: {title: 工业冷水机使用手册, collections: [manuals], facets: {model: [LS20P, LS40P]}}
safety.md: {title: 安全须知, collections: [manuals]}
workshop.md: {title: 维修作业指导书, collections: [manuals], roles: [technician, dispatcher, supervisor]}
service.md: {title: 售后服务须知, collections: [manuals]}

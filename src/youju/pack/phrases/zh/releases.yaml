release_broken: 服务的设置正在修复，暂时不能回答，请稍后再试。
release_ready: 改动「{{ title }}」已通过检查，等您在控制台的「发布」页批准。
release_failed: 您提交的改动「{{ title }}」没有通过检查，原因见控制台的「发布」页。

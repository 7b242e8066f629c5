unsupported: 这个我帮不上忙，需要的话可以说「转人工」。

quota_warning: |
  {{ percent }}% of this month's quota for models is used{% if tenant %} by {{ tenant }}{% endif %}.
  Once it is spent, answers and actions go on with no model. See "Usage and quotas" in the console.

"""Youju: conversational agents on a business's own database. The model proposes and the server decides.

To embed it, start from `youju.runtime.Runtime`.
"""

"""All that only the neural writer needs: templates, text search, casting, and the checks on its drafts."""

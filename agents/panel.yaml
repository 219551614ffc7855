# Who sits on the panel in each host. `.tribunal.yaml` overrides any of it.
# A seat asks for its first model; the next stands in when that one is unavailable.
claude:
  seats:
    security: { model: [fable, opus], effort: medium }
    quality: { model: [sonnet], effort: low }
    triage: { model: [fable, opus], effort: high }

copilot:
  seats:
    security: { model: [claude-opus-5.5], effort: medium }
    edge-cases: { model: [gpt-5.4], effort: high }
    quality: { model: [claude-sonnet-5.5], effort: low }
    triage: { model: [claude-opus-5.5], effort: high }
  # Copilot CLI sends a model's name as written. These let one settings file serve both hosts.
  aliases:
    opus: claude-opus-5.5
    sonnet: claude-sonnet-5.5

extends: modern

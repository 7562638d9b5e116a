# Untried. See docs/hosting.md.
FROM python:3.12-slim
COPY pyproject.toml README.md /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --create-home trains \
    && install -d -o trains /data
USER trains
# The games, and the Oracle's machine code, outlast the container.
ENV MEXICAN_TRAIN_DATABASE=sqlite:////data/games.db XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 8712
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8712/healthz')"]
ENTRYPOINT ["mexican-train", "serve", "--host=0.0.0.0", "--no-browser"]

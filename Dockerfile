FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/tunekin \
    && /opt/tunekin/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home tunekin \
    && install --directory --owner tunekin --group tunekin --mode 700 /data
COPY --from=build /opt/tunekin /opt/tunekin
ENV PATH="/opt/tunekin/bin:$PATH" \
    TUNEKIN_HOME=/data \
    TUNEKIN_WEBHOOK_LISTEN=0.0.0.0:8080
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import os, urllib.request; port = os.environ.get('TUNEKIN_MONITOR_LISTEN', '9464').rpartition(':')[2]; urllib.request.urlopen(f'http://127.0.0.1:{port}/healthz')"]
ENTRYPOINT ["tunekin"]

# From the top of the checkout: docker build --file deploy/Dockerfile --tag finders-keepers .

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/finders-keepers \
    && /opt/finders-keepers/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group finders-keepers \
    && install --directory --owner finders-keepers --group finders-keepers --mode 700 /data
COPY --from=build /opt/finders-keepers /opt/finders-keepers
# Without a public URL, invites would name the container's own address.
ENV PATH=/opt/finders-keepers/bin:$PATH \
    FK_DATA_DIR=/data \
    FK_PUBLIC_URL=http://localhost:8000
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["fk", "serve", "--host", "0.0.0.0", "--port", "8000"]

# Debian, since onnxruntime has no wheels for Alpine.
FROM python:3.13-slim AS build
RUN pip install --no-cache-dir "uv>=0.14,<0.15"
ENV UV_PROJECT_ENVIRONMENT=/opt/clipfaq UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
WORKDIR /source
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
# The downloaded models go to ~/.cache, so one volume holds them and the data.
RUN useradd --uid 1000 --home-dir /data clipfaq && install -d -o clipfaq -m 700 /data
COPY --from=build /opt/clipfaq /opt/clipfaq
ENV PATH=/opt/clipfaq/bin:$PATH HOME=/data CLIPFAQ_HOME=/data/clipfaq
USER 1000
WORKDIR /data
VOLUME /data
# The first start downloads the models.
HEALTHCHECK --interval=1m --timeout=30s --start-period=30m CMD ["clipfaq", "service", "status"]
ENTRYPOINT ["clipfaq"]
CMD ["run"]
